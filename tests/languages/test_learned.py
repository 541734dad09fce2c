"""Learned words belong to a language."""

import json

VERSION_1 = '{"version": 1, "taken": ["etapes", "rad"], "refused": ["nos"]}'
TILES = "A Ñ O N A N O S E R T I L D U C"


def test_version_1_becomes_english_and_stays_whole_beside_another_language(cli, home):
    (path := home / "data" / "learned-words.json").parent.mkdir(parents=True)
    path.write_text(VERSION_1)
    assert cli("learned", "--language", "es", "--json").json["taken"] == []
    assert path.read_text() == VERSION_1
    cli("learned", "--language", "es", "--taken", "AÑON")
    assert json.loads(path.read_text("utf-8")) == {
        "version": 2,
        "languages": {
            "en": {"taken": ["etapes", "rad"], "refused": ["nos"]},
            "es": {"taken": ["añon"], "refused": []},
        },
    }
    listed = cli("words", "--tiles", TILES, "--language", "es", "--json").json["results"]
    tiers = {each["word"]: each["tier"] for each in listed}
    assert (tiers["añon"], tiers["nos"]) == ("sure", "sure")


def test_clearing_one_language_leaves_the_others(cli):
    for code in ("en", "de"):
        cli("learned", "--language", code, "--taken", "rad")
    cli("learned", "--language", "de", "--clear")
    assert [cli("learned", "--language", code, "--json").json["taken"] for code in ("en", "de")] == [
        ["rad"],
        [],
    ]


def test_two_words_that_differ_only_by_ß_can_have_different_verdicts(cli):
    listed = cli("learned", "--language", "de", "--taken", "masse", "--refused", "maße", "--json").json
    assert (listed["taken"], listed["refused"]) == (["masse"], ["maße"])
