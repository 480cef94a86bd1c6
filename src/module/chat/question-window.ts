import { t } from "../i18n/localize";
import { openWindow, Panel, render, type Frame } from "../windows";
import { handleClicks } from "./buttons";
import { cardView } from "./card-view";
import { openQuestions, progress, type Question } from "./questions";

const listedQuestions = (): Question[] => openQuestions().filter(({ offer }) => progress.get(offer.id) === "listed");

function dismissQuestions(): void {
  for (const [id, state] of progress) if (state === "listed") progress.set(id, "seen");
}

const WIDTH = 300;
/** Clear of Foundry's sidebar and of the pop-ups beside it. */
const FROM_RIGHT = 680;

let shown: Frame | undefined;

/** The questions that wait for this user and are out of sight in the log. It closes with the last of them. */
class Questions extends Panel {
  override size() {
    return { width: WIDTH };
  }

  html(): Promise<string> {
    const questions = listedQuestions();
    const ids = new Set(questions.map(({ offer }) => offer.id));
    const cards = [...new Set(questions.map(({ card }) => card))].flatMap((card) => {
      const message = game.messages.get(card.id);
      const view = message && cardView(card, message);
      return view ? [{ ...view, id: card.id, offers: view.offers.filter(({ id }) => ids.has(id)) }] : [];
    });
    if (cards.length === 0) void this.frame.close();
    return render("shared/questions", { cards });
  }

  protected override listen(content: HTMLElement): void {
    super.listen(content);
    handleClicks(content);
  }
}

export async function showQuestions(): Promise<void> {
  if (listedQuestions().length === 0) return shown?.redraw();
  await openWindow({
    id: "questions",
    title: t("card.questions"),
    icon: "fa-hourglass-half",
    position: { left: Math.max(0, innerWidth - FROM_RIGHT), top: 60 },
    panel: (frame) => new Questions((shown = frame)),
    onClose: dismissQuestions,
  });
}
