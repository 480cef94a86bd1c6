// Which part of the scene a dialog's plan shows.
import type { Box, Point, Spot } from "../../rules/core";

/** Of the drawing, in its own pixels. */
export const [PLAN_WIDTH, PLAN_HEIGHT] = [440, 140];
const ZOOM_STEP = 1.5;
const MOST_ZOOM = 4;

export class PlanFrame {
  private held: Box | undefined;
  private zoom = 0;
  /** What stays in the middle while it is zoomed in. */
  private focus: Point = { x: 0, y: 0 };

  /** It only ever grows, so that the drawing doesn't jump about under the pointer. */
  include(spots: readonly Pick<Spot, "x" | "y" | "radius">[], focus: Point, margin: number): void {
    this.focus = focus;
    for (const { x, y, radius } of spots) {
      const reach = radius + margin;
      const { left, top, right, bottom } = this.held ?? { left: x, top: y, right: x, bottom: y };
      this.held = {
        left: Math.min(left, x - reach),
        top: Math.min(top, y - reach),
        right: Math.max(right, x + reach),
        bottom: Math.max(bottom, y + reach),
      };
    }
  }

  zoomBy(steps: number): void {
    if (Math.abs(this.zoom + steps) <= MOST_ZOOM) this.zoom += steps;
  }

  /** The way between the scene's pixels and the drawing's. */
  projection() {
    const { left = 0, top = 0, right = 1, bottom = 1 } = this.held ?? {};
    const scale = Math.min(PLAN_WIDTH / (right - left), PLAN_HEIGHT / (bottom - top)) * ZOOM_STEP ** this.zoom;
    const middle = this.zoom > 0 ? this.focus : { x: (left + right) / 2, y: (top + bottom) / 2 };
    const corner = { x: middle.x - PLAN_WIDTH / 2 / scale, y: middle.y - PLAN_HEIGHT / 2 / scale };
    const toScene = ({ x, y }: Point): Point => ({ x: corner.x + x / scale, y: corner.y + y / scale });
    const length = (pixels: number) => Math.round(pixels * scale * 10) / 10;
    const far = toScene({ x: PLAN_WIDTH, y: PLAN_HEIGHT });
    return {
      box: { left: corner.x, top: corner.y, right: far.x, bottom: far.y },
      length,
      toPlan: ({ x, y }: Point): Point => ({ x: length(x - corner.x), y: length(y - corner.y) }),
      toScene,
    };
  }
}

export type Projection = ReturnType<PlanFrame["projection"]>;
