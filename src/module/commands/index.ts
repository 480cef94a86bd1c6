// What a rule set may use of this folder.
export { followUp, post, send, startCommand } from "./send";
