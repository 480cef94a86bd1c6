// What a dialog's plan draws.
import type { Area, Base, Point, SceneMap, Table } from "../../rules/core";
import { circleOn, cornersOf, isDefeated, mention, originOf, stepFrom } from "../../rules/core";
import { localize, t } from "../i18n/localize";
import { currentViewer } from "../world/rights";
import type { Aim, TargetOption } from "./aims";
import { PLAN_HEIGHT, PLAN_WIDTH, type PlanFrame, type Projection } from "./plan-frame";
import { outlineOf, pathThrough, wallPaths } from "./plan-shapes";

export interface Planned {
  known: Table;
  map: SceneMap;
  from: Base;
  aim: Aim;
  /** Those of the dialog's other aims too. */
  areas: readonly Area[];
  options: readonly TargetOption[];
  chosen: readonly string[];
  point: Point | null;
}

/** The drawing first takes in this many of the nearest targets. */
const NEAREST = 8;
/** In squares: a longer range would leave the tokens too small to click. */
const WIDEST = 26;
/** In the drawing's pixels: the smallest radius of a token, and the smallest that has room for a letter. */
const [SMALLEST, LETTERED] = [3.5, 6];
const SIDES: Record<number, string> = { 1: "friendly", [-1]: "hostile" };

const extentOf = (area: Area) =>
  area.kind === "circle"
    ? [{ ...originOf(area), radius: area.start + area.length }]
    : cornersOf(area).map((corner) => ({ ...corner, radius: 0 }));

function fit(frame: PlanFrame, { map, from, aim, areas, options, chosen, point }: Planned): void {
  const byDistance = options
    .filter(({ distance }) => distance !== null)
    .sort((a, b) => Number(a.isBarred) - Number(b.isBarred) || (a.distance ?? 0) - (b.distance ?? 0));
  const nearest = byDistance.filter(({ isBarred }, at) => at < (isBarred ? 2 : NEAREST)).map(({ value }) => value);
  const bases = [...nearest, ...chosen].flatMap((id) => map.basesOf(id));
  const focus = point ?? map.basesOf(chosen[0] ?? "")[0] ?? from;
  // The drawing is wide, so it has most room for the end of the range to one side.
  const reach = from.radius + (aim.range ?? Infinity) * map.unit;
  const end = reach <= WIDEST * map.square ? [stepFrom(from, focus.x < from.x ? 180 : 0, reach)] : [];
  const points = [focus, ...end, ...(aim.pushes?.map(({ to }) => to) ?? [])];
  const spots = [{ ...from, radius: 2 * map.square }, ...bases, ...points.map((at) => ({ ...at, radius: 0 }))];
  frame.include([...spots, ...areas.flatMap(extentOf)], focus, map.square / 2);
}

function tokenViews({ known, map, from, aim, options, chosen }: Planned, { box, toPlan, length }: Projection) {
  const tokens = game.scenes.get(map.scene)?.tokens;
  const listed = new Map(options.map((option) => [option.value, option]));
  const isShown = ({ x, y, radius }: Base) =>
    x + radius > box.left && x - radius < box.right && y + radius > box.top && y - radius < box.bottom;
  const bases = map.figures().flatMap((id) => map.basesOf(id).filter(isShown));
  return bases.flatMap((base) => {
    const { figure: id, facing } = base;
    const [figure, token, option] = [known.find(id), tokens?.get(base.token), listed.get(id)];
    if (!figure || !token) return [];
    const name = localize(mention(figure), currentViewer);
    const [middle, radius] = [toPlan(base), Math.max(SMALLEST, length(base.radius))];
    const marks = {
      own: id === from.figure,
      listed: option,
      chosen: chosen.includes(id),
      caught: aim.caught?.includes(id),
      faint: option?.isBarred || token.hidden || isDefeated(known.rules, figure.state),
    };
    return {
      id,
      ...middle,
      radius,
      title: option?.label ?? name,
      letterSize: Math.min(14, radius * 1.25),
      letter: radius >= LETTERED && [...name][0],
      side: SIDES[token.disposition] ?? "neutral",
      marks: Object.entries(marks)
        .flatMap(([mark, has]) => (has ? mark : []))
        .join(" "),
      nose: facing !== null && stepFrom(middle, facing, radius),
    };
  });
}

function captionOf({ known, aim, areas, point, from }: Planned): string {
  const inUnit = (distance: number) => t(`units.${known.rules.unit}`, { distance });
  const names = known.findAll(aim.caught ?? []).map(mention);
  const distance = point && !aim.keepsTarget && known.distance({ id: from.figure }, point);
  const parts = [
    typeof aim.range === "number" && t("plan.range", { distance: inUnit(aim.range) }),
    typeof distance === "number" && t("plan.point", { distance: inUnit(distance) }),
    areas.length > 0 &&
      aim.caught &&
      localize({ key: names.length ? "plan.catches" : "plan.empty", data: { names } }, currentViewer),
  ];
  return parts.filter(Boolean).join(" ");
}

export function planView(frame: PlanFrame, planned: Planned) {
  const { map, from, aim, areas, chosen, point } = planned;
  fit(frame, planned);
  const projection = frame.projection();
  const ends = point && !aim.keepsTarget ? [point] : chosen.flatMap((id) => map.basesOf(id));
  const pushes = (aim.pushes ?? []).flatMap(({ figure, to }) => {
    const [base] = map.basesOf(figure);
    return base
      ? { path: pathThrough([base, to], projection), ...projection.toPlan(to), radius: projection.length(base.radius) }
      : [];
  });
  return {
    width: PLAN_WIDTH,
    height: PLAN_HEIGHT,
    range: typeof aim.range === "number" && outlineOf(map, circleOn(map, from, aim.range), projection),
    areas: areas.map((area) => outlineOf(map, area, projection)),
    walls: wallPaths(map, from, projection),
    lines: ends.map((end) => pathThrough([from, end], projection)).join(""),
    pushes,
    tokens: tokenViews(planned, projection),
    point: point && projection.toPlan(point),
    takesPoint: Boolean(aim.point),
    caption: captionOf(planned),
    hint: aim.point ? t("plan.aimPoint") : aim.target && t("plan.aimTarget"),
  };
}
