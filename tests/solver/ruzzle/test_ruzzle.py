import random
from itertools import pairwise, product
from math import prod
from string import ascii_uppercase

import pytest

from solver import (
    InputError,
    Lexicon,
    RuzzleBoard,
    RuzzleBonus,
    RuzzleLanguage,
    RuzzleRules,
    find_ruzzle_words,
    spell_ruzzle_words,
)
from solver._core.language import DATA_FOLDER

A = "Ttl R S Ndl / Odw Htw E I / Cdw I N V / Etl A D E"
B = "Odw Stl Etw S / S H E Mdl / Adw Y A Rtw / Ttl N N S"
C = "Ztl T Edw Edl / I N R I / Itw Adw M U / A Ctl A Z"
A_LETTERS = "TRSNOHEICINVEADE"
A_BONUSES = "TL - - DL DW TW - - DW - - - TL - - -"


def scores(board, *arguments, **options):
    return {word: points for word, _, points in find_ruzzle_words(board, *arguments, **options)}


@pytest.mark.parametrize(
    ("tiles", "language", "expected"),
    [
        (A, "en", {"cohesive": 224, "heroic": 154, "echo": 144}),
        (C, "it", {"macinerei": 265, "macinare": 236}),
    ],
)
def test_worked_examples_with_the_built_in_lists(tiles, language, expected):
    assert scores(RuzzleBoard.parse(tiles), language).items() >= expected.items()


def test_worked_example_with_its_own_list():
    expected = {"essayers": 254, "essayer": 231, "hareems": 150}
    assert scores(RuzzleBoard.parse(B), lexicon=Lexicon.from_words(expected)) == expected


def best_by_brute_force(board, word):
    values = RuzzleRules.of("en").letter_values
    swipes = []
    for path in product(*([n for n in range(16) if board.letters[n] == letter] for letter in word.upper())):
        if len(set(path)) == len(path) and all(
            abs(a // 4 - b // 4) < 2 and abs(a % 4 - b % 4) < 2 for a, b in pairwise(path)
        ):
            letters = sum(
                values[board.letters[n]] * {"DL": 2, "TL": 3}.get(board.bonuses[n], 1) for n in path
            )
            factor = prod({"DW": 2, "TW": 3}.get(board.bonuses[n], 1) for n in path)
            swipes.append((word, path, letters * factor + 5 * max(0, len(word) - 4)))
    return max(swipes, key=lambda swipe: swipe[2], default=None)


def test_every_word_and_its_best_swipe_match_brute_force():
    words = [word for word in Lexicon.builtin() if len(word) <= 7 and set(word) <= set("aeistrnch")]
    rng = random.Random(1)
    for _ in range(8):
        board = RuzzleBoard(
            tuple(rng.choices("AEEISTRNCH", k=16)), tuple(rng.choices(list(RuzzleBonus), k=16))
        )
        expected = [swipe for word in words if (swipe := best_by_brute_force(board, word))]
        lexicon = Lexicon.from_words(words)
        assert find_ruzzle_words(board, lexicon=lexicon) == sorted(expected, key=lambda swipe: -swipe[2])
        assert spell_ruzzle_words(board, lexicon=lexicon) == [swipe[0] for swipe in expected]


def test_the_shortest_and_the_longest_word():
    lexicon = Lexicon.from_words(["aa", "abcdhgfeijklponm"])
    assert scores(RuzzleBoard.parse("AAXXXXXXXXXXXXXX"), lexicon=lexicon) == {"aa": 2}
    assert scores(RuzzleBoard.parse("ABCDEFGHIJKLMNOP"), lexicon=lexicon) == {"abcdhgfeijklponm": 49 + 60}


def test_the_rules_are_data():
    flat = RuzzleRules(dict.fromkeys(ascii_uppercase, 1), length_bonuses=(100,) * 17)
    assert scores(RuzzleBoard.parse(A_LETTERS), rules=flat)["echo"] == 104


@pytest.mark.parametrize("language", RuzzleLanguage)
def test_each_language_values_every_letter(language):
    marked = {"de": "ÄÖÜẞ", "es": "Ñ"}.get(language, "")
    assert set(RuzzleRules.of(language).letter_values) == set(ascii_uppercase + marked)


def test_a_tile_keeps_its_mark_only_in_a_language_that_has_it():
    boards = {code: RuzzleBoard.parse("A Ñtl O S" + " X" * 12, language=code) for code in ("es", "fr")}
    assert [board.letters[1] for board in boards.values()] == ["Ñ", "N"]
    words = {each.word: each.points for each in find_ruzzle_words(boards["es"], "es")}
    assert (words["año"], "ano" in words) == (1 + 3 * 8 + 1, False)


@pytest.mark.parametrize(("language", "guessed"), [("en", ()), ("it", ()), ("fr", (14, 15))])
def test_a_value_is_a_guess_where_neither_the_board_nor_a_known_table_gives_it(language, guessed):
    board = RuzzleBoard.parse(A, None, "2 " * 14 + "? ?")
    assert board.guessed_under(RuzzleRules.of(language)) == guessed


@pytest.mark.parametrize(
    ("letters", "values", "languages"),
    [
        ("AEIO", "1 1 1 1", "en it es fr"),
        ("AEIZ", "1 1 1 8", "en it fr"),
        ("AEGH", "1 1 2 2", "de"),
        ("AELM", "1 1 1 2", "fr"),
        ("AEGÑ", "1 1 3 ?", "es"),
    ],
)
def test_marks_and_then_values_tell_the_language(letters, values, languages):
    board = RuzzleBoard.parse(letters * 4, None, f"{values} " * 4, "es")
    assert list(board.closest_languages) == languages.split()


def test_an_unknown_language_is_named():
    with pytest.raises(InputError, match="'sv': choose from de, en, es, fr, it"):
        find_ruzzle_words(RuzzleBoard.parse(A), "sv")


@pytest.mark.parametrize(
    ("tiles", "bonuses"),
    [
        (A, None),
        (A.upper(), None),
        (A.lower().replace(" / ", "\r\n").replace(" ", ","), None),
        ("T(TL) R S N (DL) O:DW H=TW E I C-DW I N V E3L A D E", None),
        (" ".join(A_LETTERS), A_BONUSES),
        (A_LETTERS.lower(), A_BONUSES.replace(" ", "").lower()),
        ("trsn/ohèi/cinv/eade", "3L . . 2L / 2W 3W . . / 2W . . . / 3L . . ."),
        ("TRSN OHEI CINV EADE", A_BONUSES.replace("-", "\u2013").replace(" ", ", ")),
        (str(list(A_LETTERS)), str(A_BONUSES.split())),
    ],
)
def test_the_forms_that_people_type(tiles, bonuses):
    assert RuzzleBoard.parse(tiles, bonuses) == RuzzleBoard(tuple(A_LETTERS), tuple(A_BONUSES.split()))


def test_letters_that_look_like_a_bonus_are_letters_in_a_row():
    assert RuzzleBoard.parse("ADLE ATWO STLY ODWN") == RuzzleBoard(tuple("ADLEATWOSTLYODWN"))


@pytest.mark.parametrize(
    ("tiles", "bonuses", "cause"),
    [
        ("T R S N O", None, "16 tiles, not 5"),
        (A.replace("Ttl", "Txl"), None, "Unknown tile 'TXL'"),
        (A.replace("Ttl", "CH"), None, "one letter"),
        (A.replace("Ttl", "7"), None, "Unknown tile '7'"),
        (A, A_BONUSES, "not both"),
        (A_LETTERS, "TL - DL", "16 bonuses, not 3"),
        (A_LETTERS, A_BONUSES.replace("TW", "QW"), "Unknown bonus 'QW'"),
        (A_LETTERS, "- " * 2000, "limit"),
    ],
)
def test_bad_boards_name_the_cause(tiles, bonuses, cause):
    with pytest.raises(InputError, match=cause):
        RuzzleBoard.parse(tiles, bonuses)


def test_the_italian_list():
    italian = Lexicon.builtin("it")
    assert 600_000 <= len(italian) < 700_000
    assert all(word in italian for word in ("caffe", "caffè", "mangiata", "mangiarlo", "mangiandolo", "di"))
    assert not any(word in italian for word in ("mangiarmelo", "milano", "xiv", "cm", "dellacqua"))
    assert "GNU GENERAL PUBLIC LICENSE" in (DATA_FOLDER / "LICENSE.italian").read_text("utf-8")
