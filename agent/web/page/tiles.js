// A board's tiles, and their text in the address.
//
// A tile is {label, value, bonus, isDoubtful}. Without a value, it has its usual one.

import { TILES } from "./geometry.js";
import { folded } from "./letters.js";

const ADDRESS_VERSION = "2";

export const SEPARATORS = /[\s,;|"'‘’“”[\]]+/;

/** The pieces between spaces, commas and the slashes that end rows. */
export const fieldsOf = (text = "") =>
  folded(text)
    .split(SEPARATORS)
    .map((piece) => piece.replace(/^\/+|\/+$/g, ""))
    .filter(Boolean);

export const isValue = (text) => /^[1-9][0-9]?$/.test(text);

export const emptyTiles = () => TILES.map(() => ({ label: "" }));
export const missingFrom = (tiles) => tiles.filter(({ label }) => !label).length;
export const doubtfulIn = (tiles) => TILES.filter((tile) => tiles[tile].isDoubtful);
export const changed = (tiles, at, changes) =>
  tiles.map((tile, each) => (each === at ? { ...tile, ...changes } : tile));

export const valuesText = (tiles) =>
  tiles.some(({ value }) => value) ? tiles.map(({ value }) => value ?? "?").join(",") : "";

/** Adds the address's values and doubts to the tiles. */
export function withDetails(tiles, address) {
  const [values, doubtful] = [fieldsOf(address.values), fieldsOf(address.doubtful)];
  return tiles.map((tile, at) => ({
    ...tile,
    value: isValue(values[at] ?? "") ? Number(values[at]) : null,
    isDoubtful: doubtful.includes(String(at)),
  }));
}

export const withoutEmpty = (texts) => Object.fromEntries(Object.entries(texts).filter(([, text]) => text));

/** An address names its version only if it holds something that the first version lacks. */
export const versioned = (first, added) => ({
  ...first,
  ...added,
  v: Object.values(added).some(Boolean) && ADDRESS_VERSION,
});
