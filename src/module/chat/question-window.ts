import { t } from "../i18n/localize";
import { openWindow, Panel, render, type Frame } from "../windows";
import { handleClicks } from "./buttons";
import { openQuestions, progress, type Question } from "./questions";
import { questionsView } from "./questions-view";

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
    const cards = questionsView(listedQuestions());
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
