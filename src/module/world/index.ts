// What a rule set may use of this folder.
export { type Card } from "./card";
export { announceChange, onChange } from "./changed";
export { type Command } from "./command";
export { editActor } from "./edit";
export { chooseEncounter, encounterOf, encountersOf, recordOf } from "./encounters";
export { itemData } from "./figures";
export { actorOf } from "./identity";
export { cardsWithStatus } from "./message-index";
export { tableAt } from "./read";
export { kindOf } from "./registry";
export { controls, currentViewer, owns } from "./rights";
export { houseRule } from "./settings";
export { sightingsOf } from "./sightings";
export { mayList, viewerOn } from "./vision";
