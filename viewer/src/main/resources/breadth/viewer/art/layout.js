/** Where each place lies in a picture. */

/**
 * A board's cells, in reading order.
 * @implements {Layout}
 */
export class Cells {
  /** @type {[number, number]} */
  span = [1, 1];

  /** @param {{rows: number, columns: number}} board */
  constructor({ rows, columns }) {
    this.rows = rows;
    this.columns = columns;
  }

  /** @type {Layout["placeAt"]} */
  placeAt(x, y) {
    const inside = x >= 0 && y >= 0 && x < this.columns && y < this.rows;
    return inside ? Math.floor(y) * this.columns + Math.floor(x) : -1;
  }

  /** @type {Layout["middleOf"]} */
  middleOf(place) {
    return [(place % this.columns) + 0.5, Math.floor(place / this.columns) + 0.5];
  }

  /** @type {Layout["nameOf"]} */
  nameOf(place) {
    return `Cell ${this.coordinatesOf(place)}`;
  }

  /** @param {number} place */
  coordinatesOf(place) {
    return `[${Math.floor(place / this.columns) + 1}, ${(place % this.columns) + 1}]`;
  }
}

/** The corners of a board's cells: one more each way, and half a cell up and to the left. */
export class Corners extends Cells {
  /** @param {{rows: number, columns: number}} board */
  constructor({ rows, columns }) {
    super({ rows: rows + 1, columns: columns + 1 });
  }

  /** @type {Layout["placeAt"]} */
  placeAt(x, y) {
    return super.placeAt(x + 0.5, y + 0.5);
  }

  /** @type {Layout["middleOf"]} */
  middleOf(place) {
    const [x, y] = super.middleOf(place);
    return [x - 0.5, y - 0.5];
  }

  /** @type {Layout["nameOf"]} */
  nameOf(place) {
    return `Corner ${this.coordinatesOf(place)}`;
  }
}

/**
 * How many equal things to put in a row, so that all of them come out largest in some room.
 * @param {number} things
 * @param {number[]} size the width and height of one
 * @param {Room} room
 */
export function bestAcross(things, [width, height], room) {
  const scale = (/** @type {number} */ across) =>
    Math.min(room.width / (across * width), room.height / (Math.ceil(things / across) * height));
  let best = 1;
  for (let across = 2; across <= things; across++) {
    if (scale(across) > scale(best)) best = across;
  }
  return best;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
