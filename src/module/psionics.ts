import { init, ready } from "./start";

Hooks.once("init", init);
Hooks.once("ready", ready);
