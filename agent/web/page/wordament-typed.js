// Reads Wordament tiles as people write them. The twin of solver/_core/typed.py, for text that is still growing.

import { SIDE, TILES } from "./geometry.js";
import { CAPITALS, folded } from "./letters.js";
import { SEPARATORS, fieldsOf } from "./tiles.js";

const LETTER = `[${CAPITALS}]`;
const LABEL = new RegExp(`^(${LETTER}{1,2}|${LETTER}{1,7}-|-${LETTER}{1,7}|(${LETTER})/(?!\\2)${LETTER})$`);
const AFFIX_WITHOUT_HYPHEN = new RegExp(`^${LETTER}{3,7}$`);
const NO_LETTER = new RegExp(`[^${CAPITALS}]`);

export const isLabel = (text) => LABEL.test(text);

export function labelProblem(text) {
  if (isLabel(text)) return "";
  if (AFFIX_WITHOUT_HYPHEN.test(text)) {
    return `“${text}” needs a hyphen: -${text} ends a word, and ${text}- starts one.`;
  }
  return `“${text}” is not a tile. A tile looks like E, CH, DE-, -ER or U/M.`;
}

/** {tiles, problem, isOpen}, where `isOpen` says that the last tile may yet grow. */
export function readTiles(typed, { isTyping }) {
  const text = isTyping ? folded(typed).replace(/(^|[\s,/])-$/, "$1") : folded(typed); // a suffix is on its way
  const fields = fieldsOf(text);
  const isSpaced = !isTyping || SEPARATORS.test(text);
  const isTileEach = fields.length === TILES.length && !isTyping;
  const labels = isTileEach ? fields : likeliestLabels(text, isSpaced);
  return {
    tiles: labels.map((label) => ({ label })),
    problem: labels.map(labelProblem).find(Boolean),
    isOpen: !SEPARATORS.test(typed.at(-1)),
  };
}

// A slash after a row's last tile is an either/or tile's, until other slashes show that they end rows.
function likeliestLabels(text, isSpaced) {
  const asRows = scan(text, { isSpaced, endsRows: true });
  const endsRows = asRows.rowEnds >= SIDE - 1 || (asRows.rowEnds === 2 && asRows.labels.length <= 3 * SIDE);
  const { labels } = scan(text, { isSpaced, endsRows });
  const withQu = scan(text, { isSpaced, endsRows: true, joinsQu: true }).labels;
  return labels.length > TILES.length && withQu.length === TILES.length ? withQu : labels;
}

function scan(text, { isSpaced, endsRows, joinsQu = false }) {
  const labels = [];
  let rowEnds = 0;
  for (const field of text.split(SEPARATORS)) {
    const pieces = field.split("/");
    const isTileEach = isSpaced && pieces.every((piece) => !piece || isLabel(piece));
    pieces.forEach((piece, at) => {
      const isOneTile = piece && (isTileEach || NO_LETTER.test(piece));
      const parts = isOneTile ? [piece] : (piece.match(joinsQu ? /QU|./g : /./g) ?? []);
      if (at > 0 && endsRows && labels.length % SIDE === 0) rowEnds += 1;
      else if (pieces[at - 1] && isLabel(`${labels.at(-1)}/${parts[0]}`)) parts[0] = `${labels.pop()}/${parts[0]}`;
      labels.push(...parts);
    });
  }
  return { labels, rowEnds };
}
