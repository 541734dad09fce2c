"""Decides which English words are left out as slurs or obscenities. This file has to name some.

The `cuss` package is made for moderating chat, so it flags everyday words and misses inflections.
The lists here correct it both ways. A word stays when its everyday meaning is harmless.
"""

import re
from collections.abc import Iterable

# Rated as profane by `cuss`, or shaped like an inflection of such a word, but harmless.
_HARMLESS = """
    assess barf beanbag beanbags bluegum bluegums bogan bong boobies booby boody boonies booty bum bung
    bungholes butt chinked chinking chug chugs chunky clansman clansmen clanswoman clanswomen cockfight
    cocky commie cooly coondog cummers cumquat cunning diddle dinked dinking dipstick dong doodoo dope dumb
    eros faeces fagoted fagoting gables gangsta geez geezer gubs gummer hadji hadjis haji hajis hajji hajjis
    hillbillies hillbilly ho hobo hoes honkers hooters hoser idiot jackass jeez jig jigged jigger jiggers
    jigging jiggy jigs kimchis kumquat limey limy looser loser lowlife mams moron muncher niggle niggled
    niggles niggling nigglings nip nudger pansies pansy piker pissasphalt pollock pollocks pom poms pooping
    pricked pricking pud pudding puke puss quickie redleg redlegs reefer rigger sadis scallywag sexed sexing
    sissy slanty slave slimeball sloper slopers slopy sooty spit spitter spunky squinty stringer stupid
    sucker swallower tang teste tinker tinkers tortured torturing triplex tuckahoe turnon twinked twinking
    vomit wab weenie weewee welfare whacker whiz whop wuss yank yanks
"""

# Missing from `cuss`, or rated there as only sometimes profane.
_ALSO_OFFENSIVE = """
    abo bint blackamoor bollock bugger bulldyke chinkie cholo coloureds coon crap cum dagoes darkie dickhead
    dickwad dyke dykey dykier dykiest faggery faggotry faggoty faggy fart goy goyim goyish gringa gypper
    gyppie honkey hunkie jew jiz jizz kanaka kike kraut lezzie lezzy mick minge mong mongolism mongoloid
    nance nancy negress negro negroid negroism nig nigga nigger nooky octoroon ofay papist pikey polack poof
    poofter poofy poove poovery poovy pouf quadroon quim redskin schvartze sheenie shegetz shikse shkotzim
    shvartze sodomist sodomite sodomize spaz spazz spik squawman squawmen tosser turd twat wank wanker wanky
    wigga wigger woggish
"""

# These spoil a word wherever they stand in it.
_OFFENSIVE_PARTS = re.compile(
    r"fuck|cunt|(?<!s)nigger|whore|slut|bitch|(?<!mi)shit(?!ake|tah|tim)|arsehole|asshole|^piss"
)

# Harmless words that `word-list` filters out, although the dictionary and word games have them.
_FILTERED_IN_ERROR = """
    balls bareback bestial bloody bondage breasts bum butt cox dogging escort eunuch fingering flange grope
    hell kinky knob lust lusting muff nude nudes pawn pegging playboy poo poop pooped retardant rimming
    sadism sadist sadistic sadists scat screwing sex sexy shrimping skeet smut snatch suck sucked sucks
    swinger swingers threesome undress undressed undresses
"""
RESTORED = frozenset(_FILTERED_IN_ERROR.split())

# `word-list` filters these out on purpose, and no package that we use names them.
_ALSO_FILTERED = re.compile(
    "clitor|erotic|fanny|goddam|incest|labia|masochis|orgasm|paedo|porn|prostitut|retard|sext|testic"
    "|vagin|voyeur"
)


def offensive_among(words: Iterable[str], flagged: Iterable[str]) -> set[str]:
    """Those of `words` to leave out, given the words that `cuss` is sure of."""
    harmless = {*_HARMLESS.split(), *RESTORED}
    stems = {*flagged, *_ALSO_OFFENSIVE.split()} - harmless
    banned = {form for stem in stems for form in _inflections(stem)}
    return {word for word in words if word in banned or _OFFENSIVE_PARTS.search(word)} - harmless


def indelicate_among(words: Iterable[str], flagged: Iterable[str]) -> set[str]:
    """Those of `words` that `word-list` may lack for their meaning, given all that any filter names."""
    banned = {form for stem in flagged for form in _inflections(stem)}
    return {word for word in words if word in banned or _ALSO_FILTERED.match(word)}


def _inflections(stem: str) -> set[str]:
    """Regular inflections. Those that are not words do no harm."""
    if stem.endswith("y"):
        return {stem, stem + "s", *(stem[:-1] + ending for ending in ("ies", "ied", "ier", "iest"))}
    plural = stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")
    # Doubling the last letter spares the likes of "craped" and "spiked".
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwx]", stem)
    base = stem + stem[-1] if doubles else stem.removesuffix("e")
    return {stem, stem + "s", plural, base + "ed", base + "ing"}
