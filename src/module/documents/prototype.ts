import type { Plain, RuleSet } from "../../rules/core";
import { asset } from "../platform/system";

/** The picture and the prototype token that a new actor starts with. `data` is what its maker gave. */
export function newActorDefaults(rules: RuleSet, data: Actor.CreateData): Plain {
  const [bar1, bar2] = rules.bars.map((attribute) => ({ attribute }));
  // A copy, or an actor from a compendium, keeps what it came with.
  const token = { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER, ...(bar1 && { bar1 }), ...(bar2 && { bar2 }) };
  return {
    ...(!data.img && { img: asset(`${rules.id}/icon.svg`) }),
    ...(!data.prototypeToken?.bar1?.attribute && { prototypeToken: token }),
  };
}

/** What else an update changes in the picture or the prototype token. `changed` is the update, expanded. */
export const followingChanges: (actor: Actor, changed: Actor.UpdateData) => Plain = () => ({});

/** The pictures of an actor and its tokens, where they are not Foundry's own. */
export const defaultArtwork: (data?: Actor.CreateData) => Actor.GetDefaultArtworkReturn | undefined = () => undefined;
