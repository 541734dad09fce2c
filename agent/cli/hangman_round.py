"""A round of hangman as a conversation: it suggests a letter, and the user says where it appeared."""

import re
from collections.abc import Callable

from agent.cli.hangman_text import advice_lines, word_lines
from agent.cli.output import ask, note
from agent.planning.hangman import Advice, advise
from solver import Clues, InputError, Lexicon
from solver.text import quoted, tidy

_HELP = """Answer with:
  2 5          the places where the letter appeared
  no           it was a miss
  t 3, t no    you guessed another letter
  out bcdf     a lifeline ruled these letters out
  undo, list, quit"""

_GUESS = re.compile(r"(?P<letter>[a-z](?![a-z]))?[ :]*(?:no?|miss|0|(?P<places>\d[\d ,]*))")


def ask_for_clues(parse: Callable[[str], Clues]) -> Clues:
    while True:
        try:
            return parse(ask("The word as the game shows it, with ? for each blank: "))
        except InputError as error:
            note(str(error))


def play_round(start: Clues, lexicon: Lexicon | None, *, common: bool, top: int) -> None:
    note(_HELP)
    history = [start]
    while True:
        advice = advise(history[-1], lexicon, common=common)
        print("", *advice_lines(advice, top), sep="\n", flush=True)
        if not _take_turn(advice, history):
            return


def _take_turn(advice: Advice, history: list[Clues]) -> bool:
    """Asks until the history has changed. Returns whether the round goes on."""
    while True:
        answer = tidy(ask(_prompt(advice)))
        if answer in ("u", "undo"):
            if len(history) > 1:
                history.pop()
                return True
            note("There is nothing to undo.")
        elif answer in ("l", "list"):
            print(*word_lines(advice, len(advice.candidates)), sep="\n", flush=True)
        elif advice.is_over:
            return False
        elif answer in ("", "?", "help"):
            note(_HELP)
        else:
            try:
                history.append(_clues_after(answer, advice))
                return True
            except InputError as error:
                note(str(error))


def _prompt(advice: Advice) -> str:
    if advice.is_over:
        return "Enter to finish, or undo: "
    if advice.suggestion.letter is None:
        return "Undo, or say what you guessed: "
    blanks = [str(place) for place, mark in enumerate(advice.clues.pattern, 1) if mark == "?"]
    return f"Where is {advice.suggestion.letter.upper()}? ({' '.join(blanks)}, or no) "


def _clues_after(answer: str, advice: Advice) -> Clues:
    if answer.startswith("out "):
        return advice.clues.ruling_out(answer.removeprefix("out "))
    guess = _GUESS.fullmatch(answer)
    letter = guess and (guess["letter"] or advice.suggestion.letter)
    if not guess or not letter:
        raise InputError(f"{quoted(answer)} does not say where a letter appeared: type ? for examples.")
    one_place = r"\d" if len(advice.clues.pattern) < 10 else r"\d\d?"  # in a short word, 25 is 2 and 5
    return advice.clues.after(letter, [int(place) for place in re.findall(one_place, guess["places"] or "")])
