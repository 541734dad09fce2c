"""Turns the network's step-by-step chances into text (connectionist temporal classification)."""

import string
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from agent.geometry import Pixels
from agent.perception.text.strip import ALPHABET, BLANK

_BEAM_WIDTH = 8
_MAJORITY = 0.5
_NEGLIGIBLE = 0.0005


@dataclass(frozen=True)
class Charset:
    """The characters that a field can hold. The chances of their look-alikes are added to theirs."""

    characters: str
    folding: Pixels

    @classmethod
    def of(cls, characters: str, look_alikes: Mapping[str, str]) -> "Charset":
        folding = np.zeros((len(ALPHABET), len(characters) + 1), np.float32)
        for column, character in enumerate(BLANK + characters):
            for seen in character + look_alikes.get(character, "") + (" " if character == BLANK else ""):
                folding[ALPHABET.index(seen), column] = 1
        return cls(BLANK + characters, folding)


TILE_CHARACTERS = Charset.of(
    string.ascii_uppercase + "-/",
    {letter: letter.lower() for letter in "CKPSUVWXZ"} | {"I": "l1", "O": "o0", "S": "s5", "B": "8"},
)
DIGITS = Charset.of(string.digits, {"0": "Oo", "1": "Il", "2": "Z", "5": "S", "6": "G", "8": "B"})


def likeliest_text(chances: Pixels) -> str:
    """The best character at each step, without repeats and blanks."""
    # Look-alikes split a character's chance, so the blank has to beat all characters together.
    best = np.where(chances[:, 0] > _MAJORITY, 0, chances[:, 1:].argmax(axis=1) + 1)
    return "".join(ALPHABET[index] for index, _ in groupby(best.tolist()) if index).strip()


def readings(chances: Pixels, charset: Charset) -> dict[str, float]:
    """The likely texts in this character set, each with its whole probability (prefix beam search)."""
    folded = chances @ charset.folding
    steps: list[list[tuple[str, float]]] = [[] for _ in folded]
    for step, column in np.argwhere(folded > _NEGLIGIBLE).tolist():
        steps[step].append((charset.characters[column], float(folded[step, column])))
    beams = {("", BLANK): 1.0}
    for options in steps:
        grown: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), so_far in beams.items():
            for character, chance in options:
                is_new = character not in (BLANK, last)
                grown[text + character if is_new else text, character] += so_far * chance
        beams = dict(sorted(grown.items(), key=lambda beam: -beam[1])[: 2 * _BEAM_WIDTH])
    totals: dict[str, float] = defaultdict(float)
    for (text, _), chance in beams.items():
        totals[text] += chance
    return dict(totals)
