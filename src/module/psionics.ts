import { watchInput } from "./input";
import { init, ready } from "./start";

Hooks.once("init", init);
Hooks.once("init", watchInput);
Hooks.once("ready", ready);
