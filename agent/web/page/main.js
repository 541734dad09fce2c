// Shows the game that the address names, as in #ruzzle?tiles=...
//
// A game is {id, title, view(page)}, where `view` returns its element and `page` holds:
//   params  the URLSearchParams to start from
//   save    a function that writes {name: value} to the address, leaving out empty values
//   signal  aborted when the game leaves the screen

import { element } from "./dom.js";
import { gems } from "./gems.js";
import { hangman } from "./hangman.js";
import { ruzzle } from "./ruzzle.js";
import { keepQuery, lastAddress } from "./tabs.js";
import { wordament } from "./wordament.js";

const GAMES = [wordament, gems, ruzzle, hangman];

const links = new Map(GAMES.map((game) => [game, element("a", { href: lastAddress(game.id) }, game.title)]));
let showing = new AbortController();

function show() {
  const [id, query] = location.hash.slice(1).split(/\?(.*)/);
  const game = GAMES.find((each) => each.id === id) ?? GAMES[0];
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;

  function save(state) {
    if (signal.aborted) return;
    const params = new URLSearchParams(Object.entries(state).filter(([, value]) => value));
    const readable = String(params).replace(/%(2C|2F|3A)/g, decodeURIComponent);
    const hash = `#${game.id}${readable && "?"}${readable}`;
    links.get(game).href = hash; // so that the game's link leads back to this board
    keepQuery(game.id, readable);
    if (hash !== location.hash) history.replaceState(null, "", hash);
  }

  for (const [each, link] of links) link.setAttribute("aria-current", each === game ? "page" : "false");
  document.title = `${game.title} solver`;
  const main = document.querySelector("main");
  main.replaceChildren(game.view({ params: new URLSearchParams(query), save, signal }));
}

document.querySelector("nav").append(...links.values());
addEventListener("hashchange", show);
show();
// A visitor with a keyboard and no board yet can type at once.
if (!location.hash.includes("?") && matchMedia("(pointer: fine)").matches) {
  document.querySelector("main input")?.focus({ preventScroll: true });
}
