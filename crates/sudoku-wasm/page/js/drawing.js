// What lies under a board's digits, as SVG in which a cell is one unit wide.

/** @import { Candidate, Cell, Inspection, Link, Step } from "./engine.js" */

/**
 * @typedef {object} Picture
 * @property {Inspection} facts
 * @property {Record<string, Cell[]>} shades The cells to tint, by the name of a CSS class.
 * @property {(index: number) => boolean} isPencilled Whether a cell shows its candidates.
 * @property {Step} [step]
 */

/**
 * @param {Picture} picture
 * @returns {SVGElement[]}
 */
export function draw({ facts, shades, isPencilled, step }) {
  const size = facts.symbols.length;
  const extra = cellsOf(facts, ({ kind }) => kind === "diagonal" || kind === "window");
  const tints = Object.entries({ extra, ...shades, ...(step && shadesOf(step, facts)) });
  const pencilled = facts.candidates.flatMap((digits, index) =>
    isPencilled(index) ? digits.map((digit) => ({ ...cellAt(index, size), digit })) : [],
  );
  return [
    ...tints.map(([name, cells]) => path(`shade ${name}`, cells.map(square))),
    ...lines(facts),
    ...(step?.links ?? []).map((link) => curve(link, size)),
    ...pencilled.flatMap((candidate) => mark(candidate, facts.symbols, roleIn(step, candidate))),
  ];
}

/**
 * @param {number} index
 * @param {number} size
 * @returns {Cell}
 */
export function cellAt(index, size) {
  return { row: Math.floor(index / size) + 1, column: (index % size) + 1 };
}

/**
 * @param {Cell} cell
 * @param {number} size
 */
export function indexOf({ row, column }, size) {
  return (row - 1) * size + column - 1;
}

/**
 * @param {Inspection} facts
 * @param {(house: Inspection["houses"][number]) => boolean} isWanted
 */
function cellsOf(facts, isWanted) {
  return facts.houses.filter(isWanted).flatMap((house) => house.cells);
}

/**
 * @param {Step} step
 * @param {Inspection} facts
 */
function shadesOf(step, facts) {
  const house = cellsOf(facts, ({ kind, number }) =>
    step.houses.some((named) => named.kind === kind && named.number === number),
  );
  return { house, evidence: step.cells, place: step.place };
}

/**
 * Thin lines around the cells, and thick ones around the grid and its boxes or regions.
 * @param {Inspection} facts
 */
function lines({ houses, symbols: { length: size } }) {
  const owners = Array(size * size).fill(0);
  for (const { kind, number, cells } of houses) {
    if (kind !== "box" && kind !== "region") continue;
    for (const cell of cells) owners[indexOf(cell, size)] = number;
  }
  const thin = [];
  const thick = [`M0 0H${size}V${size}H0Z`];
  for (let line = 1; line < size; line++) thin.push(`M${line} 0v${size}M0 ${line}h${size}`);
  owners.forEach((owner, index) => {
    const { row, column } = cellAt(index, size);
    if (column < size && owners[index + 1] !== owner) thick.push(`M${column} ${row}v-1`);
    if (row < size && owners[index + size] !== owner) thick.push(`M${column} ${row}h-1`);
  });
  return [path("thin", thin), path("thick", thick)];
}

/**
 * @param {Step | undefined} step
 * @param {Candidate} candidate
 */
function roleIn(step, { row, column, digit }) {
  /** @param {Candidate} other */
  const isIt = (other) => other.row === row && other.column === column && other.digit === digit;
  if (step?.place.some(isIt)) return "place";
  if (step?.remove.some(isIt)) return "remove";
  return step?.candidates.some(isIt) ? "evidence" : undefined;
}

/**
 * Where a pencil mark stands: the digits fill their cell like the keys of a telephone.
 * @param {Candidate} candidate
 * @param {number} size
 */
function spotOf({ row, column, digit }, size) {
  const across = Math.ceil(Math.sqrt(size));
  const down = Math.ceil(size / across);
  const width = 0.9 / across;
  const x = column - 0.5 + (((digit - 1) % across) - (across - 1) / 2) * width;
  const y = row - 0.5 + (Math.floor((digit - 1) / across) - (down - 1) / 2) * width;
  return { x, y, radius: width / 2 };
}

/**
 * A pencil mark, on a disc if it plays a role in the step. One to remove is struck out as well.
 * @param {Candidate} candidate
 * @param {string[]} symbols
 * @param {string | undefined} role
 */
function mark(candidate, symbols, role) {
  const { x, y, radius } = spotOf(candidate, symbols.length);
  // Centred by hand, as browsers round the metrics of so small a font to nothing.
  const text = shape("text", { x, y: y + 0.56 * radius, "font-size": 1.55 * radius });
  text.textContent = symbols[candidate.digit - 1];
  if (!role) return [text];
  const disc = shape("circle", { class: role, cx: x, cy: y, r: radius });
  const stroke = `M${x - radius} ${y + radius}L${x + radius} ${y - radius}`;
  return role === "remove" ? [path("strike", [stroke]), disc, text] : [disc, text];
}

/**
 * A link of a chain. It bends a little, to keep off the marks that lie between its ends.
 * @param {Link} link
 * @param {number} size
 */
function curve(link, size) {
  const [from, to] = [spotOf(link.from, size), spotOf(link.to, size)];
  const bend = 0.3 / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
  const x = (from.x + to.x) / 2 + (to.y - from.y) * bend;
  const y = (from.y + to.y) / 2 - (to.x - from.x) * bend;
  const stroke = `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`;
  return path(link.strong ? "link" : "link weak", [stroke]);
}

/** @param {Cell} cell */
function square({ row, column }) {
  return `M${column} ${row}h-1v-1h1z`;
}

/**
 * @param {string} classes
 * @param {string[]} strokes
 */
function path(classes, strokes) {
  return shape("path", { class: classes, d: strokes.join("") });
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
