import die from "../../../templates/shared/die.hbs";
import { getOrCreate, signed, type Localizable, type PhraseData } from "../../rules/core";
import { localize, t } from "../i18n/localize";
import { currentViewer } from "../world/rights";

/** Where a d6's pips lie on a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const OUTLINES: Record<number, string> = {
  4: "M16 2 31 29H1Z",
  8: "M16 1 31 16 16 31 1 16Z",
  10: "M16 1 30 13V20L16 31 2 20V13Z",
  12: "M16 1 31 12 25 30H7L1 12Z",
  20: "M16 1 29.5 8.5V23.5L16 31 2.5 23.5V8.5Z",
};

/** Compiles a bundled template on first use. Bundled, it can be drawn inside a hook, which isn't awaited. */
export function bundled(source: string): (context: object) => string {
  let compiled: ((context: object) => string) | undefined;
  return (context) => (compiled ??= Handlebars.compile(source, { preventIndent: true }))(context);
}

const drawDie = bundled(die);

function dieFace(sides: number, face: number) {
  const pips = sides === 6 && PIPS[face - 1]?.map((at) => ({ x: 9 + (at % 3) * 7, y: 9 + Math.floor(at / 3) * 7 }));
  const label = face ? t("card.die", { sides, face }) : "";
  return new Handlebars.SafeString(
    drawDie({ face, pips, label, outline: OUTLINES[sides], y: sides === 4 ? 25 : 21 }).trim(),
  );
}

/** A dialog may show a hundred dice, of a few kinds. */
const drawn = new Map<string, Handlebars.SafeString>();

function knownFace(sides: number, face: number) {
  const key = `${sides} ${face}`;
  return getOrCreate(drawn, key, () => dieFace(sides, face));
}

export function registerHelpers(): void {
  // Foundry's `concat` gives a SafeString.
  Handlebars.registerHelper("psionicsText", (key: string | Handlebars.SafeString, { hash }: { hash: PhraseData }) =>
    t(`${key}`, hash, currentViewer),
  );
  Handlebars.registerHelper("psionicsLocalize", (value: Localizable | null) => localize(value ?? "", currentViewer));
  Handlebars.registerHelper("psionicsSigned", signed);
  Handlebars.registerHelper("psionicsDie", knownFace);
}
