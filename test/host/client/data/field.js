import { deepClone } from "../../common/objects.js";

export class DataModelValidationError extends Error {}

export class ValidationFailure {
  constructor(message) {
    this.message = message;
  }
  asError() {
    return new DataModelValidationError(this.message);
  }
  toString() {
    return this.message;
  }
}

/** Cleaning is silent and mends what it can. Validation then refuses what is left. */
export class DataField {
  static hasFormSupport = false;

  static get _defaults() {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  constructor(options = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(this.constructor._defaults)) {
      this[key] = key in options ? options[key] : fallback;
    }
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  _emptyValue() {
    return undefined;
  }

  clean(value, options = {}) {
    if (value === undefined || (value === null && !this.nullable)) value = this.getInitialValue(options.source);
    if (value === undefined || value === null) return value;
    return this._cleanType(this._cast(value), options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Returns a failure, or nothing if the value is good. */
  validate(value, options = {}) {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      const inner = this._validateType(value, options);
      if (inner instanceof ValidationFailure) return inner;
      if (this.options.validate?.(value, options) === false) {
        throw new Error(this.options.validationError ?? "is not a valid value");
      }
      return undefined;
    } catch (error) {
      return new ValidationFailure(`${this.fieldPath}: ${error.message}`);
    }
  }

  _validateType() {}

  _checkChoice(value) {
    if (!this.choices) return;
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const known = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    if (!known) throw new Error(`${value} is not a valid choice`);
  }

  migrateSource() {}

  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }
}
