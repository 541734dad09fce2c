import subprocess
import sys
from pathlib import Path
from statistics import mean

import pytest

from solver import Board, InputError, Lexicon, Scoring, Tier, find_words, score_path
from solver._core.search import search

SNAKE = (0, 1, 2, 3, 7, 6, 5, 4, 8, 9)


def placements(labels, word, path=()):
    """The search's slow twin: it starts from the word, and knows nothing of tries."""
    if not word:
        yield path
    for tile, label in enumerate(labels):
        touches = not path or (abs(tile // 4 - path[-1] // 4) < 2 and abs(tile % 4 - path[-1] % 4) < 2)
        if tile in path or not touches or (path and label.endswith("-")):
            continue
        for letters in label.strip("-").lower().split("/"):
            if word.startswith(letters) and (word == letters or not label.startswith("-")):
                yield from placements(labels, word[len(letters) :], (*path, tile))


@pytest.fixture(scope="module")
def english():
    return list(Lexicon.builtin())


def test_the_search_agrees_with_brute_force(deal, english):
    board = deal(0)
    letters = set("".join(board.labels).lower())
    candidates = [word for word in english if len(word) >= 3 and letters.issuperset(word)]
    expected = sorted((word, path) for word in candidates for path in placements(board.labels, word))
    assert expected
    for lexicon in (None, Lexicon.from_words(candidates)):
        assert sorted((w.word, w.path) for w in find_words(board, lexicon, every_path=True)) == expected


@pytest.mark.parametrize("scoring", Scoring)
def test_each_word_is_listed_once_on_its_best_path(deal, scoring):
    board = deal(1)
    paths = find_words(board, scoring=scoring, every_path=True)
    best = find_words(board, scoring=scoring)
    assert sorted(w.word for w in best) == sorted({w.word for w in paths})
    assert [w.points for w in best] == sorted((w.points for w in best), reverse=True)
    points = {w.word: w.points for w in best}
    for word in paths:
        assert word.points == score_path(board, word.path, scoring) <= points[word.word]
        assert word.special == bool(board.special_tiles & set(word.path))


def test_length_counts_letters_and_has_a_minimum():
    board, lexicon = Board.parse("SUB- A T" + " X" * 13), Lexicon.from_words(["sub", "at"])
    assert [(w.word, w.path, w.points) for w in find_words(board, lexicon)] == [("sub", (0,), 12)]
    assert [word for word, _, _ in search(board.tiles, lexicon, min_length=2)] == ["sub", "at"]


def test_an_empty_lexicon_is_not_mistaken_for_the_default():
    assert find_words(Board.parse("TEAS RINO LDEA STRE"), Lexicon.from_words([])) == []


def test_words_carry_their_grade():
    board = Board.parse("TEAS RINO LDEA STRE")
    grades = {(w.tier, w.common, w.rarity) for w in find_words(board)}
    assert grades > {(Tier.SURE, True, 35), (Tier.SURE, False, 50), (Tier.LIKELY, False, 70)}
    assert (Tier.LONG_SHOT, False, 80) in grades
    [own] = find_words(board, Lexicon.from_words(["teir"]))
    assert (own.tier, own.common) == (Tier.SURE, True)


@pytest.mark.parametrize(("length", "points"), [(3, 9), (4, 12), (5, 22), (6, 36), (7, 42), (8, 60), (9, 67)])
def test_longer_words_are_multiplied(length, points):
    assert score_path(Board.from_labels("C" * 15 + "A"), SNAKE[:length]) == points


@pytest.mark.parametrize(
    ("first_row", "apps", "browser"),
    [
        ("CH C C C", 32, 34),  # 18 x 1.5 + 5, and (18 + 5) x 1.5
        ("DE- C C C", 31, 40),  # 21 x 1.5, and (21 + 5 + 1) x 1.5
        ("U/M C C C", 29, 40),  # 29, and 29 + 10 + 1
        ("C C C C", 14, 19),  # a corners board
        ("A C C C", 11, 11),  # here the corners are nothing special
    ],
)
def test_special_words_get_the_bonus_of_their_edition(first_row, apps, browser):
    board = Board.parse(first_row + " C" * 12)
    assert [score_path(board, SNAKE[:4], scoring) for scoring in Scoring] == [apps, browser]


@pytest.mark.parametrize("path", [(0, 2), (0, 1, 0), (3, 4), (15, 16), (-1,)])
def test_an_impossible_path_is_refused(path):
    with pytest.raises(InputError, match="neighbouring"):
        score_path(Board.from_labels("A" * 16), path)


def test_words_score_as_the_real_game_scored_them(real_screens):
    checked = 0
    for board, screen in real_screens:
        paths = find_words(board, every_path=True) + find_words(
            board, Lexicon.from_words(found["word"] for found in screen["found"]), every_path=True
        )
        for found in screen["found"]:
            assert (found["word"], found["points"], found["special"]) in {
                (w.word, w.points, w.special) for w in paths
            }
            checked += 1
    assert checked >= 30


def test_counts_are_near_the_real_totals(real_screens):
    errors = [
        abs(len({word.path for word in find_words(board)}) / screen["words"]["total"] - 1)
        for board, screen in real_screens
        if screen["words"]
    ]
    assert mean(errors) < 0.08


def test_a_search_does_not_load_numpy():
    script = (
        "import sys, solver; solver.find_words(solver.Board.parse('a' * 16)); print('numpy' in sys.modules)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).strip()
        == b"False"
    )
