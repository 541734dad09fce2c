import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Board, InputError, Tile, TileKind

PLAIN = "A B C D E F G H I J K L M N O P"
MIXED = "-ER B C D E CH G H I U/M K L DE- N O P"
WITH_QU = "A B C D QU F G H I J K L M N O P"
EITHER = "A B C D E U/M G H I J K L M N O P"


@pytest.mark.parametrize(
    ("label", "kind", "spellings", "usual"),
    [
        ("E", TileKind.LETTER, ("e",), 1),
        ("J", TileKind.LETTER, ("j",), 10),
        ("CH", TileKind.DIGRAM, ("ch",), 9),
        ("UNDER-", TileKind.PREFIX, ("under",), 12),
        ("-Y", TileKind.SUFFIX, ("y",), 12),
        ("U/M", TileKind.EITHER_OR, ("u", "m"), 20),
    ],
)
def test_a_label_says_what_a_tile_is(label, kind, spellings, usual):
    tile = Tile(label, 3)
    assert (tile.kind, tile.spellings, tile.usual_value) == (kind, spellings, usual)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("abcdefghijklmnop", PLAIN),
        ("abcd efgh ijkl mnop", PLAIN),
        ("abcd/efgh/ijkl/mnop", PLAIN),
        ("ABCD\r\nEFGH\r\n\r\nIJKL\r\nMNOP\r\n", PLAIN),
        ("a b c d/e f g h/i j k l/m n o p", PLAIN),
        ("a,b,c,d / e, f, g, h / i j k l/ m n o p/", PLAIN),
        ("\ufeffá\tb\u00a0c d e f g h i j k l m n o p", PLAIN),
        (str(PLAIN.split()), PLAIN),
        ("\u2013er b c d e Ch g h i u/m k l de\u2014 n o p", MIXED),
        ("-ER B C D/E CH G H/I U/M K L/DE- N O P", MIXED),
        ("abcdQufghijklmnop", WITH_QU),
        ("abcd qufgh ijkl mnop", WITH_QU),
        ("abcd\nQu f g h\nijkl\nmnop", WITH_QU),
        ("abcdquGHijklmnop", "A B C D Q U G H I J K L M N O P"),
        ("abcdeu/mghijklmnop", EITHER),
        ("abcd/eu/mgh/ijkl/mnop", EITHER),
    ],
)
def test_typed_forms_give_the_clean_board(typed, clean):
    assert Board.parse(typed).labels == tuple(clean.split())


@pytest.mark.parametrize(
    ("tiles", "values", "cause"),
    [
        ("", None, "16 tiles, not 0"),
        (PLAIN[2:], None, "16 tiles, not 15"),
        ("CH" + PLAIN[3:], None, "16 tiles, not 15"),  # 16 letters, but not a run of them
        (PLAIN + " Q", None, "16 tiles, not 17"),
        ("a b c d/e f g h/i j k l/m n o", None, "16 tiles, not 15"),
        ("a b c/d e f g h/i j k l/m n o p", None, "slashes do not divide"),
        ("a b c d/e/f g h i/j k l m/n o p q", None, "either/or"),
        ("abcdefghijklmno", None, "15 letters"),
        ("7" + PLAIN[1:], None, "Unknown tile '7'"),
        ("OVER" + PLAIN[1:], None, "Unknown tile 'OVER'"),
        ("a " * 5000, None, "limit"),
        (PLAIN, "1 2 3", "16 tile values, not 3"),
        (PLAIN, "1 " * 15 + "2.5", "'2.5' is not a whole number"),
        (PLAIN, "1 " * 15 + "100", "1 to 99"),
    ],
)
def test_bad_input_names_its_cause(tiles, values, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(tiles, values)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("abqu/- ,\n\u2013é7", max_size=60))
def test_any_text_gives_a_board_or_one_line_of_explanation(text):
    try:
        assert len(Board.parse(text).tiles) == 16
    except InputError as error:
        assert "\n" not in str(error)


def test_missing_values_are_the_usual_ones():
    assert Board.parse(PLAIN, "7,?,1,1/" + "1 " * 12).values[:3] == (7, 5, 1)


def test_corners_are_worth_one_more_only_on_a_corners_board():
    assert Board.parse("EABE CEFG HIJK ELME").values[:6] == (2, 2, 5, 2, 3, 1)
    assert Board.parse("EABE CEFG HIJK ELMA").values[0] == 1


def test_special_tiles_fall_back_to_the_corners():
    assert Board.parse(MIXED).special_tiles == {0, 5, 9, 12}
    assert Board.parse(PLAIN).special_tiles == {0, 3, 12, 15}


def test_equal_boards_hash_alike():
    assert len({Board.parse(PLAIN), Board.from_labels("abcdefghijklmnop")}) == 1
