import { necromundaModule } from "./necromunda";
import { netepicModule } from "./netepic";
import { swModule } from "./sw";
import { tftModule } from "./tft";
import { torgModule } from "./torg";
import type { RuleSetModule } from "./world/registry";

/** Shared code treats all rule sets alike, so their own types are dropped here. */
export const modules = [torgModule, tftModule, swModule, necromundaModule, netepicModule] as unknown as RuleSetModule[];
