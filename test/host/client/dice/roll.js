import { getProperty } from "../../common/objects.js";
import { parseFormula, totalOf } from "./parse.js";
import { beforeRolling } from "./random.js";
import { RollTerm } from "./terms.js";

const formulaOf = (terms) =>
  terms
    .map((term) => term.formula)
    .join("")
    .trim();

function wrap(cls, terms, options) {
  return Object.assign(new cls("", {}, options), { terms, _formula: formulaOf(terms) });
}

export class Roll {
  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    Object.assign(this, { data, options, _evaluated: false, _total: undefined });
    this.terms = this.constructor.parse(formula, data);
    this._formula = formulaOf(this.terms);
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }
  static create(formula, data, options) {
    return new this.defaultImplementation(formula, data, options);
  }
  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]*\w)/g, (text, path) => String(getProperty(data, path) ?? missing ?? text));
  }
  static parse(formula, data) {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }), (terms) => wrap(Roll, terms));
  }
  static validate(formula) {
    try {
      return Number.isFinite(new Roll(formula).evaluateSync({ minimize: true }).total);
    } catch {
      return false;
    }
  }
  static fromTerms(terms, options) {
    const operands = terms.filter((term) => !term.operator);
    const done = operands.filter((term) => term._evaluated).length;
    if (done && done < operands.length) throw new Error("Either all terms are evaluated, or none");
    const roll = wrap(this, terms, options);
    return done ? Object.assign(roll, { _evaluated: true, _total: totalOf(terms) }) : roll;
  }
  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class) ?? (data.class === "Roll" && Roll);
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new Class(data.formula, data.data, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    return Object.assign(roll, { _evaluated: data.evaluated, _total: data.total });
  }
  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return formulaOf(this.terms);
  }
  get dice() {
    return this.terms.flatMap((term) => term.dice);
  }
  get total() {
    return this._total;
  }
  get result() {
    return this.terms.map((term) => term.total).join(" ");
  }
  get isDeterministic() {
    return !this.dice.length;
  }

  #begin() {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
  }
  _evaluateTerms(options) {
    for (const term of this.terms.filter(({ _evaluated }) => !_evaluated)) {
      term._evaluate(options);
      term._evaluated = true;
    }
    return Object.assign(this, { _evaluated: true, _total: totalOf(this.terms) });
  }
  async evaluate({ minimize = false, maximize = false, allowInteractive = true } = {}) {
    this.#begin();
    await beforeRolling(allowInteractive && !minimize && !maximize && !this.isDeterministic);
    return this._evaluateTerms({ minimize, maximize });
  }
  evaluateSync({ minimize = false, maximize = false, strict = true } = {}) {
    const skipDice = !minimize && !maximize;
    if (skipDice && strict && !this.isDeterministic) throw new Error("This Roll can't be evaluated synchronously");
    this.#begin();
    return this._evaluateTerms({ minimize, maximize, skipDice });
  }
  roll(options) {
    return this.evaluate(options);
  }
  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }
  reroll(options) {
    return this.clone().evaluate(options);
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    const { applyModeTo, modeAskedFor } = await import("../documents/chat-message.js");
    const mode = modeAskedFor(options, { orChosen: true });
    if (!this._evaluated) await this.evaluate({ allowInteractive: mode !== "blind" });
    const usual = { content: String(this.total), sound: CONFIG.sounds.dice };
    const message = new CONFIG.ChatMessage.documentClass({ ...usual, ...data, rolls: [this] });
    applyModeTo(message, mode);
    return create ? message.constructor.create(message.toObject()) : message.toObject();
  }

  toJSON() {
    const { options, _formula: formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
