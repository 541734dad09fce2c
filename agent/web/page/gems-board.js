// How a new board or a screenshot changes what the Gems tab knows.

import { atPosition, fromAddress, tilesWith, withGems } from "./gems-state.js";
import { placeOf } from "./geometry.js";
import { missingFrom } from "./tiles.js";
import { WORDAMENT, tilesRead } from "./wordament-board.js";
import { recognised } from "./wordament-language.js";

const EXAMPLE = { tiles: "S L C T N A O U E O O S K P E T", gems: "0,3,5,10,13", need: "30", moves: "12" };
const NO_PANEL = "The picture shows no count of gems and moves. Mark the gems and give both numbers yourself.";

const startedAt = (address, { language, isLanguageChosen }) => ({
  ...fromAddress(address),
  ...{ language, isLanguageChosen },
});

/** The numbers stay if they were typed first. */
function withNewBoard(state, tiles) {
  if (missingFrom(state.tiles) === tiles.length) return { ...state, tiles };
  if (state.tiles.every(({ label }, at) => label === tiles[at].label)) return state;
  return { ...startedAt({}, state), tiles };
}

function withReading(state, reading) {
  const { tiles, isSameBoard } = tilesRead(state, reading);
  const { changes, remark } = recognised(state, reading, "use the Language menu");
  const position = reading.challenge?.position;
  // A picture shows the size of a wave only until the first gem is collected.
  const hasRestarted = position?.wave && position.moves > Number(state.moves);
  const base = isSameBoard && !hasRestarted ? state : startedAt({}, state);
  const seen = position
    ? { ...atPosition(tiles, position), wave: position.wave ?? base.wave }
    : { tiles: withGems(tiles, { gems: tilesWith(base, "gem"), doubles: tilesWith(base, "double") }) };
  return { state: { ...base, ...seen, ...changes }, warning: warningOn(reading), remark };
}

function warningOn({ challenge, doubtful_counters: counters }) {
  if (!challenge) return NO_PANEL;
  const places = challenge.unclear.map((tile) => placeOf(tile).toLowerCase()).join("; ");
  return [
    challenge.problem,
    places && `Check whether there is a gem at ${places}.`,
    challenge.position && counters.length > 0 && "The picture’s numbers were unclear: check both.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** For board-panel.js. */
export const GEMS = {
  ...WORDAMENT,
  otherTabFor: ({ mode }) => mode === "single-player" && "wordament",
  withReading,
  withNewBoard,
  cleared: (state) => startedAt({}, state),
  example: (state) => startedAt(EXAMPLE, state),
  lacksValues: true,
  bonusTitle: "Gem",
  bonusNames: { gem: "gem", double: "Double Gem" },
  badges: { gem: "◆", double: "◆×2" },
};
