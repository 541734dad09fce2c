// Ruzzle's scoring, the twin of solver/_ruzzle/words.py. The words and the letter values come from the server.

import { NEIGHBOURS, TILES } from "./geometry.js";

const LETTER_FACTORS = { DL: 2, TL: 3 };
const WORD_FACTORS = { DW: 2, TW: 3 };

/** The reply's words as {word, path, points}, most points first, then by spelling. */
export function rankWords(letters, bonuses, { words, values, length_bonuses: lengthBonuses }) {
  const spellings = letters.map((letter) => letter.toLowerCase());

  function pointsFor(path) {
    const total = path.reduce((sum, tile) => sum + values[tile] * (LETTER_FACTORS[bonuses[tile]] ?? 1), 0);
    const factor = path.reduce((product, tile) => product * (WORD_FACTORS[bonuses[tile]] ?? 1), 1);
    return total * factor + lengthBonuses[path.length];
  }

  // Paths come lowest tile numbers first, and the first of equals is kept.
  function bestSwipe(word) {
    let best = { points: -1 };
    for (const path of pathsSpelling(word, spellings)) {
      const points = pointsFor(path);
      if (points > best.points) best = { word, path, points };
    }
    return best;
  }

  return words.map(bestSwipe).sort((a, b) => b.points - a.points || (a.word < b.word ? -1 : 1));
}

function* pathsSpelling(word, spellings, path = []) {
  if (path.length === word.length) {
    yield path;
    return;
  }
  for (const tile of path.length ? NEIGHBOURS[path.at(-1)] : TILES) {
    if (spellings[tile] === word[path.length] && !path.includes(tile)) {
      yield* pathsSpelling(word, spellings, [...path, tile]);
    }
  }
}
