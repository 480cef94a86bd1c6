export { Actor, Item } from "./actor.js";
export { ChatMessage } from "./chat-message.js";
export { Combat, Combatant } from "./combat.js";
export { ActiveEffect } from "./effect.js";
export * from "./others.js";
export * from "./scene-parts.js";
export { Scene } from "./scene.js";
export { TokenDocument } from "./token.js";
export { User } from "./user.js";
