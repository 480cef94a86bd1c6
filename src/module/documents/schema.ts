import { initialOf, type Fields, type Shape } from "../../rules/core";

const { fields } = foundry.data;
type Field = foundry.data.fields.DataField.Any;

function fieldOf(shape: Shape, optional = false): Field {
  const options = { required: true, nullable: optional, ...(optional && { initial: null }) };
  switch (shape.kind) {
    case "number":
      return new fields.NumberField({
        initial: shape.initial,
        min: shape.min,
        max: shape.max,
        integer: shape.integer,
        ...options,
      });
    case "text":
      if (shape.html) return new fields.HTMLField({ initial: shape.initial, blank: true, ...options });
      return new fields.StringField({ initial: shape.initial, blank: true, ...options });
    case "flag":
      return new fields.BooleanField({ initial: shape.initial, ...options });
    case "choice":
      return new fields.StringField({
        initial: shape.initial,
        choices: [...shape.values],
        blank: shape.values.includes(""),
        ...options,
      });
    case "list": {
      const withInitial: object = { initial: () => initialOf(shape), ...options };
      return new fields.ArrayField(fieldOf(shape.of), withInitial);
    }
    case "maybe":
      return fieldOf(shape.of, true);
    case "group":
      return new fields.SchemaField(schemaOf(shape.fields), options);
    case "custom":
      throw new Error("Only a task can hold a custom shape");
  }
}

export function schemaOf(shapes: Fields): foundry.data.fields.DataSchema {
  return Object.fromEntries(Object.entries(shapes).map(([key, shape]) => [key, fieldOf(shape)]));
}
