// One test for each thing that docs/test-host.md says the host enforces, under the same number.
import { afterAll, afterEach, beforeAll, describe } from "vitest";
import { boardRows } from "./rows/board.js";
import { chatRows } from "./rows/chat.js";
import { controlRows } from "./rows/controls.js";
import { dataRows } from "./rows/data.js";
import { loadingRows } from "./rows/loading.js";
import { logRows } from "./rows/log.js";
import { mapRows } from "./rows/map.js";
import { sheetRows } from "./rows/sheets.js";
import { tableRows } from "./rows/table.js";
import { windowRows } from "./rows/windows.js";
import { Table } from "./support.js";

const ROWS = [
  loadingRows,
  dataRows,
  windowRows,
  chatRows,
  tableRows,
  logRows,
  controlRows,
  sheetRows,
  mapRows,
  boardRows,
];
const GENERATIONS = process.env.PSIONICS_FULL ? [13, 14] : [Number(process.env.GENERATION ?? 14)];

describe.each(GENERATIONS)("the host as Foundry %i", (generation) => {
  const table = new Table(generation);
  beforeAll(() => table.open());
  afterEach(() => table.caught());
  afterAll(() => table.host.close());
  for (const rows of ROWS) rows(table);
});
