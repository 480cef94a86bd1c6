import { equal } from "../../../rules/core";
import { needsApproval, proposalIn } from "../../../rules/torg/builder/approval";
import { ledgerOf } from "../../../rules/torg/builder/ledger";
import { legalLedger } from "../../../rules/torg/builder/legality";
import type { Build } from "../../../rules/torg/items";
import { followUp, send } from "../../commands";
import { cardsWithStatus } from "../../world";
import { draftOf, draftSaved, type BuilderView } from "./draft";
import { psychicIn } from "./psychic";

/** The cards on which this power awaits the GM. */
function proposalsOf({ figure, item }: BuilderView) {
  return cardsWithStatus("waiting").flatMap((card) => {
    const proposal = card.wait && card.actor === figure?.id ? proposalIn(card.wait) : undefined;
    const offer = card.wait?.offers[0];
    return offer && proposal?.power === item.id ? [{ card, offer: offer.id, build: proposal.build }] : [];
  });
}

export function approvalView(view: BuilderView, build: Build) {
  const played = view.item.state.build;
  if (equal(build, played)) return { state: "played" };
  const proposals = proposalsOf(view);
  const isSent = proposals.some((proposal) => equal(proposal.build, build));
  const shown = { state: isSent ? "sent" : "draft", played: ledgerOf(played, null).stats };
  if (view.figure && needsApproval(view.table, view.isGM)) return { ...shown, verb: isSent ? null : "send" };
  return { ...shown, verb: proposals.length ? "approve" : "save" };
}

/** Sends the draft to the GM, or puts it into play. For the GM, that also settles every card that awaits approval. */
export async function proposeDraft(view: BuilderView): Promise<void> {
  const build = draftOf(view);
  legalLedger(build, psychicIn(view));
  await draftSaved(view);
  if (!view.figure) return view.edit((state) => Object.assign(state, { build, draft: null }));
  const proposals = proposalsOf(view);
  const sent = proposals.find((proposal) => equal(proposal.build, build));
  if (!sent) await view.act("propose", { power: view.item.id, build });
  if (!view.isGM) return;
  if (sent) await send(followUp(sent.card, { kind: "answer", offer: sent.offer, input: {} }));
  for (const { card, offer } of proposals.filter((proposal) => proposal !== sent)) {
    await send(followUp(card, { kind: "pass", offer }));
  }
}
