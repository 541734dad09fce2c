// The Ruzzle tab. It asks the server only when the letters or the language change.

import { answerPane } from "./answer-pane.js";
import { boardPanel } from "./board-panel.js";
import { choice, counted, keyHint } from "./controls.js";
import { element } from "./dom.js";
import { TILES } from "./geometry.js";
import { languageMenu, withRememberedLanguage } from "./language-controls.js";
import { labelIn } from "./letters.js";
import { BONUS_NAMES, RUZZLE, fromAddress, toAddress } from "./ruzzle-state.js";
import { ruzzleWords } from "./ruzzle-words.js";
import { gameStore } from "./store.js";
import { changed, missingFrom, versioned } from "./tiles.js";

const BONUS_CYCLE = ["", ...Object.keys(BONUS_NAMES)];
const INVITATION =
  "Press Screenshot and choose a picture of the board. Or type the 16 letters, then tap tiles for their bonuses.";
const KEYS = "Paste or drop a screenshot anywhere. Arrow keys move, Space changes a tile’s bonus, and Enter edits it.";

export const ruzzle = { id: "ruzzle", title: "Ruzzle", view };

function view({ params, save, signal }) {
  let reply = null;
  let asked = null; // the letters and language of the question that is open or answered
  let wasFull = null;

  const store = gameStore(ruzzle.id, withRememberedLanguage(ruzzle.id, params), { fromAddress, toAddress }, update);
  const board = boardPanel(store, RUZZLE, signal, cycleBonus);
  const languages = languageMenu(RUZZLE.languages, (code) => store.edit(RUZZLE.withChoice(store.state, code)));
  const tap = choice("A tap changes the", { letter: "Letter", bonus: "Bonus" }, showKeyboard);
  const words = ruzzleWords(Object.fromEntries(params), {
    onChoose: board.closeEditor,
    onOptions: saveAddress,
    drawPath: board.drawPath,
  });
  const form = element("div", { class: "row settings" }, tap.element, languages.element);
  const answers = answerPane({ form, content: words.element }, signal, showAnswer);

  function cycleBonus(tile, { isTap }) {
    const { tiles } = store.state;
    if (!tiles[tile].label || (isTap && tap.value !== "bonus")) return false;
    const bonus = BONUS_CYCLE[(BONUS_CYCLE.indexOf(tiles[tile].bonus ?? "") + 1) % BONUS_CYCLE.length];
    store.edit({ tiles: changed(tiles, tile, { bonus }) });
    return true;
  }

  function showKeyboard() {
    board.show({ withKeyboard: tap.value === "letter" });
  }

  function saveAddress() {
    const { values, doubtful, ...first } = toAddress(store.state);
    save(versioned(first, { values, doubtful, ...words.options() }));
  }

  function update() {
    const isFull = !missingFrom(store.state.tiles);
    if (isFull !== wasFull) tap.value = isFull ? "bonus" : "letter";
    wasFull = isFull;
    languages.show(store.state.language);
    saveAddress();
    board.update();
    showKeyboard();
    solve();
  }

  function solve() {
    const { tiles, language } = store.state;
    const { tiles: letters } = toAddress(store.state);
    const missing = missingFrom(tiles);
    const question = missing || board.hasProblem() ? null : `${letters} ${language}`;
    const isAnswered = reply && question === asked;
    asked = question;
    if (isAnswered) showWords();
    else if (board.hasProblem()) answers.say("Correct the entry marked in red to see the words.");
    else if (missing) answers.say(missing === TILES.length ? INVITATION : `${counted(missing, "letter")} to go.`);
    else answers.ask("ruzzle/words", { tiles: letters, language }, { stillFits: false });
  }

  function showAnswer(answer) {
    reply = answer;
    board.show({ usualValues: reply?.values ?? [] });
    if (!reply) return words.forget();
    showWords();
    words.reveal();
  }

  function showWords() {
    const { tiles, language } = store.state;
    words.show(
      tiles.map((tile) => ({ ...tile, label: labelIn(RUZZLE.languages[language], tile.label) })),
      reply,
    );
  }

  update();
  return element(
    "div",
    { class: "game" },
    element("div", { class: "side" }, board.elements, keyHint(KEYS)),
    answers.element,
  );
}
