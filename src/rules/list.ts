// The rule sets, numbered in the order that menus show them. The build finds the rest of each by its folder's name.
export { necromunda as "4" } from "./necromunda";
export { netepic as "5" } from "./netepic";
export { sw as "3" } from "./sw";
export { tft as "2" } from "./tft";
export { torg as "1" } from "./torg";
