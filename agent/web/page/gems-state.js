// What the Gems tab knows, and its address.
//
//   tiles            a tile's `bonus` is "gem" or "double"
//   language, isLanguageChosen
//   need, moves      as typed: the server checks them
//   wave             the gems in a wave, or null
//   isNewWave        the gems on the board are those that the player marked for a wave that has just come
//   taken, refused   words; `taken` also holds those that the player had already

import { TILES } from "./geometry.js";
import { doubtfulIn, withoutEmpty } from "./tiles.js";
import { languageFrom, languageTexts } from "./wordament-language.js";
import { countIn, tilesIn, tilesText, wordsIn } from "./wordament-state.js";

export const tilesWith = ({ tiles }, bonus) => tiles.flatMap((tile, at) => (tile.bonus === bonus ? [at] : []));

export const withGems = (tiles, { gems, doubles }) =>
  tiles.map((tile, at) => ({
    ...tile,
    value: null,
    bonus: (doubles.includes(at) && "double") || (gems.includes(at) && "gem") || "",
  }));

/** The changes for a position that the server gave. */
export const atPosition = (tiles, position) => ({
  tiles: withGems(tiles, position),
  need: String(position.need),
  moves: String(position.moves),
  wave: position.wave,
  isNewWave: position.gems.length === 0,
});

/** Advice on half of a wave would mislead, so it waits for the rest. */
export const awaitsWave = (state) => state.isNewWave && tilesWith(state, "gem").length < state.wave;

export function fromAddress(address) {
  const entries = (address.gems ?? "").toLowerCase().split(/[\s,]+/);
  const named = (suffix) => TILES.filter((tile) => entries.includes(`${tile}${suffix}`));
  return {
    tiles: withGems(tilesIn(address), { gems: named(""), doubles: named("x2") }),
    ...languageFrom(address),
    need: address.need ?? "",
    moves: address.moves ?? "",
    wave: countIn(address.wave) || null,
    isNewWave: address.new_wave === "yes",
    taken: wordsIn(address.taken),
    refused: wordsIn(address.refused),
  };
}

const gemsText = (gems, doubles) => [...gems, ...doubles.map((tile) => `${tile}x2`)].join(",");

export const toAddress = (state) => ({
  tiles: tilesText(state.tiles),
  gems: gemsText(tilesWith(state, "gem"), tilesWith(state, "double")),
  need: state.need,
  moves: state.moves,
  wave: String(state.wave ?? ""),
  new_wave: state.isNewWave ? "yes" : "",
  ...languageTexts(state),
  doubtful: doubtfulIn(state.tiles).join(","),
  taken: state.taken.join(","),
  refused: state.refused.join(","),
});

/** The parameters of the route, as pairs. */
export function toQuestion(state) {
  const gems = awaitsWave(state) ? [] : tilesWith(state, "gem");
  const texts = withoutEmpty({
    tiles: tilesText(state.tiles),
    gems: gemsText(gems, tilesWith(state, "double")),
    need: state.need,
    moves: state.moves,
    wave: state.wave && Math.max(state.wave, gems.length),
    spent: [...state.taken, ...state.refused].join(","),
    language: state.language,
  });
  return [...Object.entries(texts), ...doubtfulIn(state.tiles).map((tile) => ["doubtful", tile])];
}
