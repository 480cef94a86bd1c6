import { bearingOf, figureInPlay, flag, mention, optional, text, turnToFace } from "../../core";
import { d3 } from "../charts";
import { rollTask } from "../dice/rerolls";
import { engage } from "../fighters/engagement";
import { addMovement } from "../fighters/movement";
import { chargePenalty } from "../fighters/protection";
import { figureStage, type Fighter, type NecromundaTable } from "../game";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { standing } from "../standing";
import { isInAction, isUp, statOf, turnOf } from "../stats";
import { closeWeapons } from "./close-weapons";
import { shove } from "./forced-moves";
import { attacks, weaponChoices, weaponInput } from "./melee";
import { gapBetween } from "./reach";

/** Nobody can drag a mob's tokens between its attacks, so each goes straight at its target as far as it can. */
function moveIntoContact(table: NecromundaTable, who: Fighter, target: Fighter): void {
  const direction = bearingOf(table, who, target);
  if (direction === null) return;
  turnToFace(table, who, target);
  shove(table, who, direction, table.distance(who, target) ?? 0);
}

/** Asks whether a charge has reached its target. If the map shows that it has `arrived`, it only offers the Fight. */
export const contact = figureStage(
  "contact",
  { target: text(), arrived: optional(flag()), fromBehind: optional(flag()) },
  {
    input: weaponInput,
    lasts: "action",
    offers(table, who, data) {
      const target = table.find(data.target);
      if (!target || !isInAction(target.state)) return [];
      const prompt = phraseAbout(data.arrived ? "ask.freeFight" : "ask.contact", who, { target: mention(target) });
      const pass = phraseOf(data.arrived ? "ask.noAttack" : "ask.fallsShort");
      const choices = weaponChoices(who, closeWeapons(who));
      // Only the players can say whether an unmeasured charge arrives.
      const isSure = data.arrived || gapBetween(table, who, target) !== null;
      return [
        { who: who.id, prompt, choices, pass, standing: standing("fightsAfterCharge", isSure, choices[0]?.input) },
      ];
    },
    restsOn: (table, who, { target, arrived }) => [
      figureInPlay(table, target),
      groundAbout(isUp(who.state), "down", who),
      groundAbout(!arrived || who.state.foes.includes(target), "outOfContact", who),
    ],
    answer(table, who, { target, fromBehind }, { weapon }) {
      if (turnOf(who.state)?.inMob) moveIntoContact(table, who, table.figure(target));
      engage(who, table.figure(target));
      return [attacks({ who: who.id, target, weapon, charging: true, fromBehind })];
    },
  },
);

const chargeMovement = (who: Fighter) => Math.max(0, statOf(who.state, "movement") - chargePenalty(who));

/** How far a charge goes with this face of its die. */
export const chargeRange = (who: Fighter, face: number): number => chargeMovement(who) + d3(face);

/** With no `target`, the token has been dragged already. */
export const chargeRoll = rollTask("charge", { target: text(), fromBehind: optional(flag()) }, (table, who, data) => ({
  label: phraseOf("roll.charge"),
  ownAction: true,
  alike: { face: d3 },
  worth: ([face = 0]) => d3(face),
  apply([face = 0]) {
    const inches = chargeRange(who, face);
    const target = table.find(data.target);
    const line = chargePenalty(who) ? "chargesInArmour" : "charges";
    say(table, line, who, { inches, movement: chargeMovement(who), extra: d3(face) });
    const isShort = target && (gapBetween(table, who, target) ?? 0) > inches && !table.sender.overrule;
    addMovement(table, who, inches, { charging: !target || isShort });
    if (!target) return;
    return isShort
      ? say(table, "fallsShort", who, { target: mention(target) })
      : [contact({ who: who.id, target: target.id, fromBehind: data.fromBehind })];
  },
}));
