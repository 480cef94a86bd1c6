// Shorthands for the fields that documents' schemas are made of.
import { boot } from "../core/boot.js";
import * as f from "../data/fields.js";

export const text = (initial, options) => new f.StringField({ required: true, initial, ...options });
export const maybeText = () => text(null, { nullable: true });
export const name = () => text(undefined, { blank: false });
export const number = (initial, options) =>
  new f.NumberField({ required: true, initial, nullable: initial === null, ...options });
export const flag = (initial = false) => new f.BooleanField({ initial });
export const image = (initial) => new f.FilePathField({ categories: ["IMAGE"], initial });
export const group = (fields) => new f.SchemaField(fields);
export const link = (documentName, options) => new f.ForeignDocumentField({ documentName }, options);
export const id = (options) => new f.DocumentIdField(options);
export const author = () => link("User", { initial: () => boot.userId });
export const ownership = () => new f.ObjectField({ initial: { default: 0 } });
export const filed = () => ({ folder: link("Folder"), sort: number(0), ownership: ownership() });
