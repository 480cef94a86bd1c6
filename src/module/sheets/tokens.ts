import { flag, group } from "../../rules/core";
import { update } from "../platform/stored";
import type { Form } from "../windows/form";
import { isOutside } from "../world/encounters";
import { meantBy, nameOf } from "../world/identity";
import { currentViewer } from "../world/rights";

const shape = group({ rankAndFile: flag() });

/** Whether the actor's new tokens are unlinked and numbered. Tokens already placed stay as they are. */
export function tokensForm(actor: Actor, editable: boolean): Form {
  const value = { rankAndFile: !actor.prototypeToken.actorLink };
  const change: Form["change"] = (edit) => {
    edit(value);
    return update(actor, { prototypeToken: { actorLink: !value.rankAndFile, appendNumber: value.rankAndFile } });
  };
  return { shape, value, labels: "tokens", editable, change };
}

const MOST_LISTED = 12;

/** For `shared/sheet`: whose sheet this is if it is a token's, or the tokens that a sidebar actor's buttons act for. */
export function tokensView(actor: Actor) {
  const meant = meantBy(actor).filter((each) => each !== actor && currentViewer.knows(each.uuid));
  return {
    token: actor.isToken && nameOf(actor),
    meant: meant.slice(0, MOST_LISTED).map((each) => ({ uuid: each.uuid, name: nameOf(each) })),
    unlisted: Math.max(0, meant.length - MOST_LISTED),
    outside: game.user.isGM && isOutside(actor),
  };
}
