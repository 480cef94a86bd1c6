import { half } from "./entry.js";

export const answer = 2 * half;
