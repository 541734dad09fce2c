"""Reads a Hunspell dictionary and inflects its stems. Compounds are not formed."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple


class Affix(NamedTuple):
    flag: str
    removed: str
    added: str
    next_flags: tuple[str, ...]
    condition: re.Pattern[str]


class Family(NamedTuple):
    """A stem and the forms made of it, with their accents."""

    stem: str
    forms: frozenset[str]


class Hunspell:
    """`keeps` chooses the affix rules to apply."""

    def __init__(self, stems: str, affixes: str, keeps: Callable[[Affix], bool] = lambda _: True) -> None:
        settings = dict(re.findall(r"^([A-Z]+) (\S+)$", affixes, re.MULTILINE))
        self._flag_pattern = ".." if settings.get("FLAG") == "long" else "."
        self._never_a_word = {settings.get("FORBIDDENWORD"), settings.get("ONLYINCOMPOUND")}
        self._not_a_word_alone = self._never_a_word | {settings.get("NEEDAFFIX")}
        self._symbol = settings.get("KEEPCASE")
        self._stems = stems
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        for line in affixes.splitlines():
            match line.split():
                case ["SFX" | "PFX" as side, flag, removed, addition, condition, *_]:
                    added, _, next_flags = addition.partition("/")
                    pattern = re.compile(f"{condition}$" if side == "SFX" else f"^{condition}")
                    affix = Affix(
                        flag, removed.strip("0"), added.strip("0"), self._split(next_flags), pattern
                    )
                    if keeps(affix) and (not affix.added or affix.added.isalpha()):
                        (self._suffixes if side == "SFX" else self._prefixes)[flag].append(affix)

    def entries(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each stem that is made of letters alone, with its flags."""
        for stem, flags in re.findall(r"^([^\W\d_]+)(?:/(\S*))?[ \t]*$", self._stems, re.MULTILINE):
            if self._never_a_word.isdisjoint(split := self._split(flags)):
                yield stem, split

    def names(self) -> set[str]:
        """The stems that have a capital, in lower case."""
        return {stem.lower() for stem, _ in self.entries() if not stem.islower()}

    def abbreviations(self) -> set[str]:
        """The stems that end with a full stop, without it."""
        return set(re.findall(r"^(\w+)\.$", self._stems, re.MULTILINE))

    def small_families(self) -> list[Family]:
        """The families of the stems in lower case, but for symbols such as "km"."""
        entries = ((stem, flags) for stem, flags in self.entries() if self._symbol not in flags)
        return [family for stem, flags in entries if stem.islower() for family in self.families(stem, flags)]

    def families(self, stem: str, flags: tuple[str, ...]) -> Iterator[Family]:
        """The stem's own family, then one for each prefix that it takes."""
        forms = frozenset(self._inflect(stem, flags, depth=2))
        yield Family(stem, forms)
        for prefix in (prefix for flag in flags for prefix in self._prefixes[flag]):
            if prefix.condition.search(stem):
                further = self._inflect(stem, prefix.next_flags, depth=1) if prefix.next_flags else ()
                prefixed = (prefix.added + form.removeprefix(prefix.removed) for form in (*forms, *further))
                yield Family(prefix.added + stem.removeprefix(prefix.removed), frozenset(prefixed))

    def _inflect(self, word: str, flags: tuple[str, ...], depth: int) -> Iterator[str]:
        if self._not_a_word_alone.isdisjoint(flags):
            yield word
        for flag in flags if depth else ():
            for _, removed, added, next_flags, condition in self._suffixes.get(flag, ()):
                if word.endswith(removed) and condition.search(word):
                    yield from self._inflect(word.removesuffix(removed) + added, next_flags, depth - 1)

    def _split(self, flags: str) -> tuple[str, ...]:
        return tuple(re.findall(self._flag_pattern, flags))
