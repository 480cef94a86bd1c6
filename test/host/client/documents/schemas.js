import { DOCUMENTS, embeddedIn } from "../../common/constants.js";
import { boot, v14 } from "../core/boot.js";
import * as f from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { EmbeddedCollectionField } from "./embedded.js";
import { author, filed, flag, group, id, image, link, maybeText, name, number, text } from "./field-kinds.js";
import { SCENE_FIELDS, tokenLooks } from "./scene-schemas.js";

const PERSON = "icons/svg/mystery-man.svg";

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    const change = { key: text(""), type: text("add"), value: new f.DataField(), phase: text("initial") };
    return { changes: new f.ArrayField(group({ ...change, priority: number(null) })) };
  }
}

const effectTiming = {
  13: () => ({
    changes: new f.ArrayField(group({ key: text(""), value: text(""), mode: number(2), priority: number(null) })),
    duration: group({
      combat: id(),
      ...Object.fromEntries(
        ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"].map((key) => [key, number(null)]),
      ),
    }),
  }),
  14: () => ({
    start: new f.ObjectField({ nullable: true }),
    duration: group({ value: number(null), units: text("seconds"), expiry: maybeText(), expired: flag() }),
    showIcon: number(1),
  }),
};

const OWN_FIELDS = {
  User: () => ({
    name: name(),
    role: number(1),
    color: new f.ColorField(),
    avatar: image(PERSON),
    character: link("Actor"),
    hotbar: new f.ObjectField(),
  }),
  Folder: () => ({ name: name(), type: name(), color: new f.ColorField(), sorting: text("a"), ...filed() }),
  Actor: () => ({
    name: name(),
    img: image(PERSON),
    prototypeToken: group({ ...tokenLooks(), appendNumber: flag() }),
    ...filed(),
  }),
  Item: () => ({ name: name(), img: image("icons/svg/item-bag.svg"), ...filed() }),
  ...SCENE_FIELDS,
  Combat: () => ({
    ...(v14 ? { name: text("") } : {}),
    scene: link("Scene"),
    active: flag(),
    round: number(0, { integer: true, min: 0 }),
    turn: number(null, { integer: true, min: 0 }),
    sort: number(0),
  }),
  Combatant: () => ({
    actorId: id(),
    tokenId: id(),
    sceneId: id(),
    name: new f.StringField(),
    img: image(null),
    initiative: number(null),
    hidden: flag(),
    defeated: flag(),
  }),
  ChatMessage: () => ({
    author: author(),
    style: number(0, { choices: [0, 1, 2, 3] }),
    timestamp: number(() => Date.now()),
    flavor: new f.HTMLField(),
    content: new f.HTMLField(),
    speaker: group({ scene: id(), actor: id(), token: id(), alias: new f.StringField() }),
    whisper: new f.ArrayField(id()),
    blind: flag(),
    rolls: new f.ArrayField(new f.JSONField()),
    sound: maybeText(),
  }),
  ActiveEffect: () => ({
    name: name(),
    img: image(null),
    description: new f.HTMLField(),
    disabled: flag(),
    origin: maybeText(),
    tint: new f.ColorField({ initial: "#ffffff" }),
    transfer: flag(true),
    statuses: new f.SetField(name()),
    sort: number(0),
    ...effectTiming[boot.generation](),
  }),
  JournalEntry: () => ({ name: name(), ...filed() }),
  JournalEntryPage: () => ({
    name: name(),
    title: group({ show: flag(true), level: number(1) }),
    text: group({ content: new f.HTMLField(), format: number(1) }),
    src: maybeText(),
    sort: number(0),
  }),
  RollTable: () => ({
    name: name(),
    img: image("icons/svg/d20-grey.svg"),
    description: new f.HTMLField(),
    formula: text(""),
    replacement: flag(true),
    displayRoll: flag(true),
    ...filed(),
  }),
  TableResult: () => ({
    type: text("text", { choices: ["text", "document"] }),
    name: text(""),
    img: image(null),
    description: new f.HTMLField(),
    documentUuid: new f.DocumentUUIDField(),
    weight: number(1),
    range: new f.ArrayField(number(0), { min: 2, max: 2 }),
    drawn: flag(),
  }),
  Macro: () => ({
    name: name(),
    type: text("chat", { choices: ["script", "chat"] }),
    author: author(),
    img: image("icons/svg/dice-target.svg"),
    scope: text("global"),
    command: text(""),
    ...filed(),
  }),
  Cards: () => ({ name: name(), ...filed() }),
  Card: () => ({ name: name() }),
};

function subtypeFields(documentName) {
  const { typed, coreTypes } = DOCUMENTS[documentName];
  if (!typed) return {};
  const initial = ["Actor", "Item"].includes(documentName) ? undefined : (coreTypes?.[0] ?? "base");
  const type = text(initial, { choices: () => game.documentTypes[documentName] });
  return { type, system: new f.TypeDataField(documentName) };
}

export function schemaOf(documentName) {
  const embedded = embeddedIn(documentName, boot.generation).map(([kind, field]) => [
    field,
    new EmbeddedCollectionField(kind),
  ]);
  return {
    _id: id(),
    ...OWN_FIELDS[documentName](),
    ...subtypeFields(documentName),
    ...Object.fromEntries(embedded),
    flags: new f.ObjectField(),
    _stats: new f.ObjectField(),
  };
}
