"""The usual Boggle solver, as a baseline: build a set of prefixes, then recurse."""

import sys
from collections.abc import Collection

from solver import Board, Lexicon
from solver._core.grid import NEIGHBOURS


def prefixes_of(words: Collection[str]) -> set[str]:
    return {word[:end] for word in words for end in range(len(word) + 1)}


def plain_search(board: Board, words: Collection[str], prefixes: Collection[str]) -> set[str]:
    found: set[str] = set()

    def extend(word: str, path: tuple[int, ...]) -> None:
        if word in words:
            found.add(word)
        for tile in NEIGHBOURS[path[-1]] if path else range(16):
            for letters in board.tiles[tile].spellings:
                if tile not in path and word + letters in prefixes:
                    extend(word + letters, (*path, tile))

    extend("", ())
    return found


if __name__ == "__main__":
    every_word = set(Lexicon.builtin())
    print(*sorted(plain_search(Board.parse(sys.argv[1]), every_word, prefixes_of(every_word))), sep="\n")
