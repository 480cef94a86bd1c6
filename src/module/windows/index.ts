// What a rule set or a feature may use of this folder.
export { act, answerOffer, takeAction, use } from "./act";
export { chooseActor } from "./chooser";
export { openClock } from "./clock";
export { openEncounter, showEncounter } from "./encounter";
export type { FieldOption, Form } from "./form";
export { elementInWindows } from "./frame";
export { oddsView, percent, seesOdds } from "./odds-view";
export { Panel, type Actions, type Frame } from "./panel";
export { gaugeView, poolView, statusesView, whoView } from "./parts";
export { plainText } from "../i18n/plain-text";
export { publicHtml } from "./rich-text";
export { type RuleSetModule } from "./rule-set-modules";
export type * from "./screens";
export { loadScreens, render } from "./templates";
export { openWindow } from "./window";
export { windowState } from "./window-state";
