import { refuse } from "../../../rules/core";
import type { Fighter } from "../../../rules/necromunda/game";
import type { FieldOption } from "../../windows";

/** The fighter whom a dialog is for, who may have been deleted since it opened. */
export const actorOf = ({ figure }: { figure: Fighter | undefined }): Fighter => figure ?? refuse("refusal.noFigure");

export const optionFor = ({ id, name }: { id: string; name: string }): FieldOption => ({ value: id, label: name });
