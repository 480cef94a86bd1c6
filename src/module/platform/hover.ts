/** The typings keep these to Foundry's own classes, but systems call them. */
interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): void;
  _onHoverOut(event: Event): void;
}

export const hoverable = (token: Token) => token as unknown as Hoverable;
