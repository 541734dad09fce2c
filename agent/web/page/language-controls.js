// Choosing a game's language, and remembering it for the next visit. `languages` is {code: language}.

import { button, field } from "./controls.js";
import { element } from "./dom.js";
import { labelIn } from "./letters.js";
import { keep, recall } from "./storage.js";

const LASTING = { isLasting: true };

/** The code if it is one of `languages`, and otherwise English. */
export const knownCode = (languages, code) => (Object.hasOwn(languages, code ?? "") ? code : "en");

/** `texts` are the parts of an address that name the language. */
export const rememberLanguage = (id, texts) => keep(`${id}/language`, texts, LASTING);

/** A link to a board means what it says, so only a visit without one starts in the remembered language. */
export const withRememberedLanguage = (id, params) =>
  params.has("tiles") || params.has("language")
    ? params
    : new URLSearchParams([...Object.entries(recall(`${id}/language`, LASTING) ?? {}), ...params]);

/** `first` is an option to put before the languages. */
export function languageMenu(languages, onChoose, first = null) {
  const options = Object.entries(languages).map(([code, { name }]) => new Option(name, code));
  const select = element("select", { onchange: () => onChoose(select.value) }, first, options);
  return { element: field("Language", select), show: (code) => (select.value = code) };
}

/** Says which marks of the tiles the language drops, and offers the language that keeps the most of them. */
export function droppedMarksNote(languages, onChoose) {
  const note = element("p", { class: "status", role: "status" });
  return {
    element: note,
    show({ tiles, language: code }) {
      const keeps = (language, letter) => labelIn(language, letter) === letter;
      const letters = [...new Set(tiles.flatMap(({ label }) => [...label]))];
      const dropped = letters.filter((letter) => !keeps(languages[code], letter));
      const kept = (other) => dropped.filter((letter) => keeps(languages[other], letter)).length;
      const [best] = Object.keys(languages).sort((one, other) => kept(other) - kept(one));
      if (!kept(best)) return note.replaceChildren();
      const plain = dropped.map((letter) => labelIn(languages[code], letter));
      note.replaceChildren(
        `${languages[code].name} reads ${dropped.join(", ")} as ${plain.join(", ")}.`,
        button(`Use ${languages[best].name}`, () => onChoose(best)),
      );
    },
  };
}
