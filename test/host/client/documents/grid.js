import { boot } from "../core/boot.js";

const [GRIDLESS, SQUARE, ODD_ROWS, EVEN_ROWS, ODD_COLUMNS, EVEN_COLUMNS] = [0, 1, 2, 3, 4, 5];
const inRows = ({ type }) => [ODD_ROWS, EVEN_ROWS].includes(type);
const inColumns = ({ type }) => [ODD_COLUMNS, EVEN_COLUMNS].includes(type);

/** A hex is `size` from side to side, and this much more from corner to corner. */
const LONG = 2 / Math.sqrt(3);

/** From one column, and one row, to the next. Rows or columns of hexes overlap by a quarter. */
export const stridesOf = (grid) => [grid.sizeX * (inColumns(grid) ? 0.75 : 1), grid.sizeY * (inRows(grid) ? 0.75 : 1)];

/** The pixels that so many spaces cover. */
export function sizeOn(grid, width, height) {
  const [across, down] = stridesOf(grid);
  const cover = (spaces, size, stride) => (spaces < 1 ? spaces * size : size + (spaces - 1) * stride);
  return { width: cover(width, grid.sizeX, across), height: cover(height, grid.sizeY, down) };
}

/** The top left corner of the space whose own is nearest, in whole pixels. */
export function snapOn(grid, { x, y }) {
  const centre = { x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 };
  const corner = grid.getTopLeftPoint(centre);
  return { x: Math.round(corner.x), y: Math.round(corner.y) };
}

// The length of a move of `long` squares one way and `short` the other, by the rule for diagonals.
const DIAGONALS = [
  (long) => long,
  (long, short) => long + (Math.SQRT2 - 1) * short,
  (long, short) => long + short / 2,
  (long, short) => long + short,
  (long, short) => long + Math.floor(short / 2),
  (long, short) => long + Math.ceil(short / 2),
  (long, short) => long + short,
];

function hexesBetween(across, down) {
  const rows = Math.round(down / (Math.sqrt(3) / 2));
  return rows + Math.max(0, Math.round(across - rows / 2));
}

export class Grid {
  constructor(data) {
    Object.assign(this, data, { diagonals: boot.system.grid?.diagonals ?? 0 });
    this.sizeX = this.size * (inColumns(this) ? LONG : 1);
    this.sizeY = this.size * (inRows(this) ? LONG : 1);
  }
  get isGridless() {
    return this.type === GRIDLESS;
  }
  get isSquare() {
    return this.type === SQUARE;
  }
  get isHexagonal() {
    return this.type > SQUARE;
  }

  /** Of a space given by row `i` and column `j`, or of the one that holds a point. */
  getCenterPoint(where) {
    if (this.isGridless) return { x: where.x ?? where.j, y: where.y ?? where.i };
    const { i, j } = "i" in where ? where : this.getOffset(where);
    const [across, down] = stridesOf(this);
    const shifted = (line) => Math.abs(line % 2) === ([ODD_ROWS, ODD_COLUMNS].includes(this.type) ? 1 : 0);
    return {
      x: j * across + (inRows(this) && !shifted(i) ? 0 : this.sizeX / 2),
      y: i * down + (inColumns(this) && !shifted(j) ? 0 : this.sizeY / 2),
    };
  }
  getTopLeftPoint(where) {
    const { x, y } = this.getCenterPoint(where);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }
  getOffset({ x, y }) {
    if (this.isGridless) return { i: Math.floor(y), j: Math.floor(x) };
    const [across, down] = stridesOf(this);
    const [i, j] = [Math.floor(y / down), Math.floor(x / across)];
    if (this.isSquare) return { i, j };
    const away = (space) => Math.hypot(this.getCenterPoint(space).x - x, this.getCenterPoint(space).y - y);
    const near = [i - 1, i, i + 1].flatMap((i) => [j - 1, j, j + 1].map((j) => ({ i, j })));
    return near.reduce((best, space) => (away(space) < away(best) ? space : best));
  }

  #measure(a, b) {
    const gap = (axis, snap = (value) => value) => Math.abs(snap(a[axis] / this.size) - snap(b[axis] / this.size));
    const rise = Math.abs((a.elevation ?? 0) - (b.elevation ?? 0)) / this.distance;
    const straight = Math.hypot(gap("x"), gap("y"), rise);
    let spaces = straight;
    if (this.isSquare) {
      const [long, short] = [gap("x", Math.floor), gap("y", Math.floor), Math.round(rise)].sort((p, q) => q - p);
      spaces = DIAGONALS[this.diagonals](long, short);
    } else if (this.isHexagonal) {
      const flat = inRows(this) ? hexesBetween(gap("x"), gap("y")) : hexesBetween(gap("y"), gap("x"));
      spaces = Math.max(flat, Math.round(rise));
    }
    const distance = spaces * this.distance;
    return { distance, cost: distance, spaces: this.isGridless ? 0 : spaces, euclidean: straight * this.distance };
  }

  /** From points in pixels to the scene's units. */
  measurePath(points) {
    const segments = points.slice(1).map((point, index) => this.#measure(points[index], point));
    const sum = (key) => [key, segments.reduce((total, segment) => total + segment[key], 0)];
    return { segments, ...Object.fromEntries(["distance", "cost", "spaces", "euclidean"].map(sum)) };
  }
}
