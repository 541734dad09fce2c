// The way back to each game's tab, and a screenshot that one tab passes to another.

import { keep, recall } from "./storage.js";

let passed = null;

export const keepQuery = (id, query) => keep(`${id}/address`, query);

export function lastAddress(id) {
  const query = recall(`${id}/address`);
  return query ? `#${id}?${query}` : `#${id}`;
}

/** Opens that game's tab, whose board then takes the reading. */
export function passReading(id, reading) {
  passed = reading;
  location.hash = lastAddress(id);
}

export function takePassedReading() {
  const reading = passed;
  passed = null;
  return reading;
}
