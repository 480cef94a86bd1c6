import { copyItem, type RuleSet } from "../../rules/core";
import { hasText, t } from "../i18n/localize";
import { loadScreens, openEncounter, openWindow, Panel, render, use, type Actions, type Frame } from "../windows";
import { showEncounter } from "../windows/encounter";
import { moduleOf } from "../windows/rule-set-modules";
import { encounterOf } from "../world/encounters";
import { itemData } from "../world/figures";
import { currentScene } from "../world/identity";
import { kindOf } from "../world/registry";
import { newRound } from "../world/rounds";
import { rulesInUse } from "../world/settings";
import { demoActors, demoPsychics, ownersOf } from "./demo";
import { sceneOfDemo } from "./demo-scene";
import { isPower } from "./samples";

const [LEFT, WIDTH] = [16, 330];

/** A rule set with no texts of its own gets general ones. */
function stopsOf({ id }: RuleSet) {
  const own = (stop: string) => `welcome.tours.${id}.${stop}`;
  const stops = moduleOf({ id }).needsEncounter ? ["meet", "start", "roll", "card"] : ["meet", "roll", "card", "round"];
  return stops.map((stop) => ({ [stop]: true, text: t(hasText(own(stop)) ? own(stop) : `welcome.tour.${stop}`) }));
}

/** The first of an actor's powers that its sheet has a button for. */
async function firstPower(rules: RuleSet, actor: Actor | undefined): Promise<Item | undefined> {
  const { items } = await loadScreens(rules);
  return actor?.items.contents
    .toSorted((a, b) => a.sort - b.sort)
    .find((item) => {
      const kind = kindOf(item)?.kind ?? "";
      return isPower(rules, item) && items[kind]?.use?.(copyItem(rules, itemData(item, kind)));
    });
}

const toured = (): RuleSet[] => rulesInUse().filter((rules) => demoActors(rules).length > 0);

/** For this GM alone: the players stay where they are. */
async function viewScene(rules: RuleSet | undefined): Promise<void> {
  const scene = rules && sceneOfDemo(rules);
  if (scene && scene !== currentScene()) await scene.view();
}

/** Four stops for each rule set that has a demo. It stays open beside the windows that it opens. */
class Tour extends Panel {
  override size() {
    return { width: WIDTH };
  }

  constructor(frame: Frame, first: RuleSet | undefined) {
    super(frame);
    this.tab = first?.id ?? "";
  }

  private get rules(): RuleSet | undefined {
    return toured().find(({ id }) => id === this.tab) ?? toured()[0];
  }

  async html(): Promise<string> {
    const { rules } = this;
    if (!rules) return render("welcome/tour", {});
    const psychics = demoPsychics(rules);
    const scene = sceneOfDemo(rules);
    return render("welcome/tour", {
      rules: rules.id,
      playersElsewhere: scene && scene !== game.scenes.active,
      started: encounterOf(rules, "", scene)?.started,
      name: t(`${rules.id}.name`),
      tabs: toured().map(({ id }) => ({ id, name: t(`${id}.name`), active: id === rules.id })),
      stops: stopsOf(rules),
      psychics: psychics.map((actor) => ({
        id: actor.uuid,
        name: actor.name,
        img: actor.img,
        players: ownersOf(actor).map(({ name }) => name),
      })),
      power: (await firstPower(rules, psychics[0]))?.name,
    });
  }

  protected override actions(): Actions {
    const { rules } = this;
    if (!rules) return {};
    return {
      showTab: ({ tab = "" }) => {
        this.tab = tab;
        return viewScene(this.rules);
      },
      activate: () => sceneOfDemo(rules)?.activate(),
      usePower: async (_, { shiftKey }) => {
        await viewScene(rules);
        const power = await firstPower(rules, demoPsychics(rules)[0]);
        if (power) await use(power, shiftKey);
      },
      openEncounter: async () => {
        await viewScene(rules);
        if (encounterOf(rules)?.started) return openEncounter(rules, WIDTH + 2 * LEFT);
        await newRound(rules);
        return showEncounter(rules, WIDTH + 2 * LEFT);
      },
    };
  }
}

/** Opens at the demo whose scene is in view, or else goes to the first. */
export async function openTour(): Promise<void> {
  const first = toured().find((rules) => sceneOfDemo(rules) === currentScene()) ?? toured()[0];
  await viewScene(first);
  await openWindow({
    id: "tour",
    title: t("welcome.tour.title"),
    icon: "fa-signs-post",
    position: { left: LEFT, top: 60 },
    panel: (frame) => new Tour(frame, first),
  });
}
