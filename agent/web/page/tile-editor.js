// Edits the selected tile: the way to give it several letters or a value of its own, and to settle a doubt.

import { VERBATIM, button, field, row, statusLine } from "./controls.js";
import { element } from "./dom.js";
import { placeOf } from "./geometry.js";
import { folded, withCapitalSharpS } from "./letters.js";
import { isValue } from "./tiles.js";

const DOUBT = "Hard to read: correct it, or press OK.";

/** onChange(changes) is also called for an entry that cannot be used, with the tile's earlier letters or value. */
export function tileEditor(game, { onChange, onDone }) {
  const { lettersName, lettersHelp, labelProblem, lacksValues, bonusTitle, bonusNames } = game;
  const selectAll = (event) => event.target.select();
  const letters = element("input", { ...VERBATIM, class: "upper", autocapitalize: "characters", onfocus: selectAll });
  const value = element("input", { ...VERBATIM, inputmode: "numeric", onfocus: selectAll });
  const bonus = element(
    "select",
    {},
    ["", ...Object.keys(bonusNames ?? {})].map((name) => new Option(name || "None", name)),
  );
  const place = element("legend");
  const status = statusLine();
  const label = () => folded(letters.value.trim());
  const number = () => value.value.trim();
  let opened = { label: "" };
  let problem = "";

  function check() {
    const problems = [
      label() && labelProblem(label()),
      number() && !isValue(number()) ? `“${number()}” is not a value. Write a number from 1 to 99.` : "",
    ];
    [letters, value].forEach((input, at) => input.setAttribute("aria-invalid", Boolean(problems[at])));
    problem = problems.find(Boolean) ?? "";
    if (problem) status.warn(problem);
    else if (opened.isDoubtful) status.warn(DOUBT);
    else status.say(lettersHelp);
    return problems;
  }

  function edited() {
    if (letters.value.includes("ß")) letters.value = withCapitalSharpS(letters.value);
    const [badLetters, badValue] = check();
    onChange({
      label: badLetters ? opened.label : label(),
      value: badValue ? opened.value : Number(number()) || null,
      bonus: bonus.value,
    });
  }

  function finish(event) {
    event.preventDefault();
    if (!problem) onDone();
  }

  const fields = [
    field(lettersName, letters),
    !lacksValues && field("Value", value),
    bonusNames && field(bonusTitle, bonus),
  ];
  return {
    element: element(
      "fieldset",
      { class: "tile-editor", oninput: edited, onkeydown: (event) => event.key === "Enter" && finish(event) },
      place,
      row(...fields, button("OK", finish)),
      status.element,
    ),
    hasProblem: () => Boolean(problem),
    show(at, tile) {
      opened = tile;
      place.textContent = placeOf(at);
      letters.value = tile.label;
      value.value = tile.value ?? "";
      bonus.value = tile.bonus ?? "";
      check();
    },
    showUsualValue: (usual) => (value.placeholder = usual ?? ""),
    focus: () => letters.focus(),
  };
}
