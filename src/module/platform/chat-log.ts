/** The part of Foundry's chat log that we use. The sidebar has one, and a pop-out is another. */
interface Log {
  rendered: boolean;
  element: HTMLElement;
  isAtBottom: boolean;
  popout?: Log;
  scrollBottom(): unknown;
  notify(message: ChatMessage): unknown;
}

const sidebarLog = () => ui.chat as unknown as Log | undefined;

export const chatLogs = (): Log[] =>
  [sidebarLog(), sidebarLog()?.popout].flatMap((log) => (log?.rendered ? [log] : []));

/** Announces a message as Foundry does a new one: with a pop-up or a pip, if the log is out of view. */
export const popUp = (message: ChatMessage): unknown => sidebarLog()?.notify(message);
