import pytest

from solver import Board, InputError, Lexicon, Task, TaskKind, find_words, parse_tasks

PLAIN = Board.parse("ABCD EFGH IJKL MNOP")
DIGRAM = Board.parse("A CH" + " E" * 14)
TWO = Board.parse("DE- A L X / X X X X / X X U/M X / X G X G")


@pytest.mark.parametrize(
    "text",
    [
        "3-letter:5, points:40/1200, special:1",
        "3 letters = 5; POINTS: 40 / 1,200; ch: 1;",
        "3\u2013letter:5 points:40/1200 special:1",
        "3-letter words 0/5\r\nPoints 40/1200\r\nCH Words 0/1\r\n",
    ],
)
def test_typed_forms_give_the_same_tasks(text):
    assert parse_tasks(text, DIGRAM) == (
        Task(TaskKind.LENGTH, 5, length=3),
        Task(TaskKind.POINTS, 1200, done=40),
        Task(TaskKind.SPECIAL, 1, tile="CH"),
    )


@pytest.mark.parametrize(
    ("name", "board", "label"),
    [
        ("6-letter", PLAIN, "6-letter words"),
        ("points", PLAIN, "Points"),
        ("special", PLAIN, "Corner words"),
        ("corner", DIGRAM, "Corner words"),
        ("theme", PLAIN, "Themed Words"),
        ("long", PLAIN, "8+ Letter Word"),
        ("10+", PLAIN, "10+ Letter Word"),
        ("de-", TWO, "DE words"),
        ("m/u", TWO, "U/M words"),
        ("special", TWO, "Special words"),
    ],
)
def test_short_names_and_the_games_labels_mean_the_same(name, board, label):
    [task] = parse_tasks(f"{name}:2", board)
    assert task.label == label
    assert parse_tasks(f"{label}:2", board) == (task,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "name and a count"),
        ("points", "name and a count"),
        ("points:-5", "name and a count"),
        ("points:1.5", "name and a count"),
        ("3-letter, points:5", "name and a count"),
        ("points:0", "at least 1"),
        ("2-letter:4", "too short"),
        ("vowels:3", "Unknown task 'vowels'"),
        ("TH words:3", "special tile on this board"),
        ("points:1," * 4, "at most 3"),
    ],
)
def test_bad_tasks_name_their_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_tasks(text, DIGRAM)


@pytest.mark.parametrize(
    ("task", "gains"),
    [
        (Task(TaskKind.LENGTH, 1, length=3), [1, 0]),
        (Task(TaskKind.LONG_WORD, 1, length=3), [1, 1]),
        (Task(TaskKind.LONG_WORD, 1, length=4), [0, 1]),
        (Task(TaskKind.POINTS, 1), [28, 17]),
        (Task(TaskKind.SPECIAL, 1, tile="DE"), [0, 1]),
        (Task(TaskKind.SPECIAL, 1, tile="U/M"), [1, 0]),
        (Task(TaskKind.SPECIAL, 1, tile="ZZ"), [1, 1]),
        (Task(TaskKind.SPECIAL, 1), [1, 1]),
        (Task(TaskKind.CORNER, 1), [1, 1]),
        (Task(TaskKind.THEME, 1), [0, 0]),
    ],
)
def test_what_a_word_gains(task, gains):
    words = find_words(TWO, Lexicon.from_words(["gug", "deal"]))
    assert [task.gain(TWO, word) for word in words] == gains


def test_remaining_stops_at_zero():
    assert [Task(TaskKind.POINTS, 10, done).remaining for done in (4, 12)] == [6, 0]


def test_a_length_task_needs_its_length():
    with pytest.raises(InputError, match="length"):
        Task(TaskKind.LENGTH, 3)
