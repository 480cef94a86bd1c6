import { refuse, type RuleSet } from "../../rules/core";
import { t } from "../i18n/localize";
import { createAll, embedded } from "../platform/stored";
import { asset } from "../platform/system";
import type { Sample } from "./samples";
import { demoScene, demoSceneId, demoTokens, type DemoMap, type Layout } from "./scenes";

const NOT_FOUND = 404;

export const sceneOfDemo = (rules: RuleSet): Scene | undefined => game.scenes.get(demoSceneId(rules));

/** Null for a rule set that has none. */
async function fetchMap({ id }: RuleSet): Promise<DemoMap | null> {
  const files = ["map.json", "map.svg"].map((name) => fetch(asset(`${id}/${name}`)).catch(() => undefined));
  const [layout, svg] = await Promise.all(files);
  if (layout?.status === NOT_FOUND) return null;
  if (!layout?.ok || !svg?.ok) return refuse("welcome.noMap");
  return { layout: (await layout.json()) as Layout, svg: await svg.text() };
}

/** Makes the demo's scene, or gives a token to each of its actors who has none there. */
export async function addScene(rules: RuleSet, samples: readonly Sample[]): Promise<void> {
  const map = await fetchMap(rules);
  if (!map) return;
  const [scene, { generation }] = [sceneOfDemo(rules), game.release];
  const unplaced = samples.filter(({ _id }) => !scene?.tokens.some(({ actorId }) => actorId === _id));
  const tokens = demoTokens(rules, map.layout, unplaced, generation).filter(({ _id }) => !scene?.tokens.has(_id));
  if (scene) return void (await embedded(scene, "Token", { keepId: true }).create(tokens));
  const data = demoScene(rules, map, t("welcome.folder", { rules: t(`${rules.id}.name`) }), generation);
  await createAll(Scene.implementation, [{ ...data, tokens }], { keepId: true });
  if (!game.scenes.active) await sceneOfDemo(rules)?.activate();
}
