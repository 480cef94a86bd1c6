// A dialog's plan of the scene, and aiming by it.
import { angleBetween, baseOf, directionOf, lengthBetween, middleOf, stepFrom, type Point } from "../../rules/core";
import { localize } from "../i18n/localize";
import { closestTo, targetOf } from "../platform/dom";
import { currentViewer } from "../world/rights";
import { aimAtFigure, aimAtPoint, pointIn, targetsIn } from "./aims";
import type { Actions } from "./panel";
import { PlanFrame } from "./plan-frame";
import { planView, type Planned } from "./plan-view";
import type { PromptState, StateView } from "./prompt-state";

const ARROWS: Record<string, number> = { ArrowRight: 0, ArrowDown: 90, ArrowLeft: 180, ArrowUp: 270 };
/** With Shift, an arrow key moves the point by this share of a square. */
const FINE_STEP = 0.2;

export class Plan {
  private readonly frame = new PlanFrame();
  /** Which of several aims a click is for. */
  private active = 0;
  private aimCount: number | undefined;
  private readonly hook: number;

  /** `edit` changes the choices in their turn, and redraws. */
  constructor(
    private readonly state: PromptState,
    private readonly edit: (work: () => void) => void,
  ) {
    this.hook = Hooks.on("targetToken", (user, { actor }, isTargeted) => {
      if (user.isSelf && actor) edit(() => this.targeted(actor.uuid, isTargeted));
    });
  }

  end(): void {
    Hooks.off("targetToken", this.hook);
  }

  listen(content: HTMLElement): void {
    const drawingOf = (event: Event) => targetOf(event)?.closest<SVGSVGElement>(".psi-plan svg");
    content.addEventListener("click", (event) => {
      const matrix = drawingOf(event)?.getScreenCTM()?.inverse();
      // The second click of a double click may have been meant for the button that opened the dialog.
      if (!matrix || event.detail > 1) return;
      const point = this.frame.projection().toScene(new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix));
      const figure = closestTo(event, "[data-figure]")?.dataset.figure ?? "";
      this.edit(() => this.clicked(figure, point));
    });
    content.addEventListener("keydown", (event) => {
      const direction = ARROWS[event.key];
      if (!drawingOf(event)) return;
      if (event.key === "Enter") content.querySelector<HTMLElement>("[data-action=submit]")?.click();
      if (direction === undefined) return;
      event.preventDefault();
      this.edit(() => this.pressed(direction, event.shiftKey));
    });
  }

  actions(): Actions {
    return { zoom: ({ by }) => this.frame.zoomBy(Number(by)), showAim: ({ aim }) => (this.active = Number(aim)) };
  }

  /** Turns to the aim whose target has just been chosen from its list. */
  follow(view: StateView, path: string): void {
    const at = this.state.aimingIn(view).aims.findIndex(({ target }) => target === path);
    if (at >= 0) this.active = at;
  }

  private planned(view = this.state.view()): Planned | null {
    const { aims, options } = this.state.aimingIn(view);
    // The next click is meant for an aim that has just been added.
    if (aims.length > (this.aimCount ?? Infinity)) this.active = aims.length - 1;
    this.aimCount = aims.length;
    const [known, aim] = [view.known(), aims[this.active] ?? aims[0]];
    const [{ map }, from] = [known, aim && baseOf(known, { id: aim.from })];
    if (!map || !aim || !from) return null;
    const areas = aims.flatMap((each) => each.areas ?? []);
    const [chosen, point] = [targetsIn(view.input, aim), pointIn(view.input, aim)];
    return { known, map, from, aim, areas, options: options[aim.target] ?? [], chosen, point };
  }

  /** Null with no token to aim from, or nothing to show. */
  view(view: StateView) {
    const planned = this.planned(view);
    if (!planned || !(planned.options.length || planned.areas.length || planned.aim.point)) return null;
    const { aims } = this.state.aimingIn(view);
    const tabs = aims.map((aim, at) => ({
      at,
      label: localize(aim.label ?? at + 1, currentViewer),
      isActive: aim === planned.aim,
    }));
    return { ...planView(this.frame, planned), tabs: tabs.length > 1 && tabs };
  }

  private aimAt({ map, from, aim }: Planned, point: Point): void {
    if (!aim.point) return;
    aimAtPoint(this.state.input, aim, map.measure === "hexes" ? middleOf(map, from, point) : point);
    this.state.adjust(aim.point);
  }

  /** False if the figure is no target. */
  private pick({ aim, options }: Planned, id: string, isPicked = true): boolean {
    if (!options.some(({ value }) => value === id)) return false;
    aimAtFigure(this.state.input, aim, id, isPicked);
    this.state.adjust(aim.target);
    return true;
  }

  /** The user has targeted a token on the map, or let go of one. */
  private targeted(id: string, isTargeted: boolean): void {
    const planned = this.planned();
    if (planned && (isTargeted || planned.aim.many)) this.pick(planned, id, isTargeted);
  }

  private clicked(id: string, point: Point): void {
    const planned = this.planned();
    if (!planned || this.pick(planned, id, !planned.aim.many || !planned.chosen.includes(id))) return;
    this.aimAt(planned, planned.map.basesOf(id)[0] ?? point);
  }

  /** An arrow moves the point or, where only figures can be aimed at, goes on to the next one that way. */
  private pressed(direction: number, isFine: boolean): void {
    const planned = this.planned();
    if (!planned) return;
    const { map, from, aim, options, chosen, point } = planned;
    const now = point ?? map.basesOf(chosen.at(-1) ?? "")[0] ?? from;
    // A step straight across rows of hexes would end on an edge, so it leans to one side.
    const lean = map.measure === "hexes" ? 5 : 0;
    const step = map.square * (isFine && !lean ? FINE_STEP : 1);
    if (aim.point) return this.aimAt(planned, stepFrom(now, direction + lean, step));
    const turnTo = (base: Point) => angleBetween(directionOf(now, base), direction);
    const cost = (base: Point) => lengthBetween(now, base) * (1 + turnTo(base) / 45);
    const [next] = options
      .flatMap(({ value }) => map.basesOf(value))
      .filter((base) => !chosen.includes(base.figure) && turnTo(base) < 90)
      .sort((a, b) => cost(a) - cost(b));
    if (next) this.pick(planned, next.figure);
  }
}
