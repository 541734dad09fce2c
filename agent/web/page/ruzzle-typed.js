// Reads Ruzzle tiles as people write them. The twin of RuzzleBoard.parse, for text that is still growing.

import { CAPITALS, folded } from "./letters.js";
import { SEPARATORS } from "./tiles.js";

const LETTER = `[${CAPITALS}]`;
const ONE_LETTER = new RegExp(`^${LETTER}$`);
// A run of letters is taken whole, so only three that stand alone can be a tile with its bonus.
const PIECE = new RegExp(`(${LETTER})(?:[-:=_*]| ?\\()?([DT23][LW])\\)?(?!${LETTER})|(${LETTER}+)|(.)`, "gsu");
const UNFINISHED_BONUS = new RegExp(`(${LETTER})(?:(?:[-:=_*]| ?\\()[DT23]?|[23])$`);
const ROW_END = "/";

export const labelProblem = (text) => (ONE_LETTER.test(text) ? "" : `“${text}” is not a single letter.`);

/** {tiles, problem, isOpen}, where `isOpen` says that the last tile may yet get a bonus. */
export function readTiles(typed, { isTyping }) {
  const text = isTyping ? folded(typed).replace(UNFINISHED_BONUS, "$1") : folded(typed);
  const tiles = [];
  let problem;
  for (const [, label, bonus, letters, other] of text.matchAll(PIECE)) {
    if (label) tiles.push({ label, bonus: bonus.replace("2", "D").replace("3", "T") });
    else if (letters) tiles.push(...[...letters].map((letter) => ({ label: letter })));
    else if (other !== ROW_END && !SEPARATORS.test(other)) {
      problem ??= `“${other}” does not belong there. Write a tile as T, or with its bonus as T:TL.`;
    }
  }
  return { tiles, problem, isOpen: tiles.some(({ bonus }) => bonus) && !SEPARATORS.test(typed.at(-1)) };
}
