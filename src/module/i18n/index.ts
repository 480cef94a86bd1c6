// What a rule set may use of this folder.
export { hasText, localize, t } from "./localize";
export { confirm, notify } from "./notify";
