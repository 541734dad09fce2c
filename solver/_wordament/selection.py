"""Turns a pool of words into a covering problem small enough to solve at once, and solves it."""

from collections.abc import Callable, Sequence
from operator import ge

import numpy as np

from solver._core.grade import Tier
from solver._wordament.cover import Amounts, Group, Option, cheapest_cover
from solver._wordament.words import Word

# Each weight exceeds any sum of those after it, so one number compares plans in order of priority.
# That holds for plans of up to 8,191 words; a tile weighs 1.
_LONG_SHOT_WEIGHT = 1 << 43
_WORD_WEIGHT = 1 << 30
_LIKELY_WEIGHT = 1 << 17
_TIER_WEIGHTS = {Tier.SURE: 0, Tier.LIKELY: _LIKELY_WEIGHT, Tier.LONG_SHOT: _LONG_SHOT_WEIGHT}

GainRule = Callable[[Word], int]


def cost(word: Word) -> int:
    return _TIER_WEIGHTS[word.tier] + _WORD_WEIGHT + len(word.path)


def best_selection(
    playable: Sequence[Sequence[Word]], rules: Sequence[GainRule], needs: Amounts
) -> list[Word] | None:
    """The cheapest words, at most one from each list of alternatives, whose gains meet every need."""
    words: list[Word] = []
    groups: list[Group] = []
    for alternatives in playable:
        options = [
            Option(cost(word), tuple([rule(word) for rule in rules]), key)
            for key, word in enumerate(alternatives, len(words))
        ]
        words += alternatives
        if useful := _useful(options):
            groups.append(useful)

    safe = [kept for group in groups if (kept := [each for each in group if each.cost < _LONG_SHOT_WEIGHT])]
    if (enough := _greedy_size(safe, needs)) is not None:
        groups = _contenders(safe, enough)
    taken = cheapest_cover(groups, needs)
    return None if taken is None else [words[option.key] for option in taken]


def _useful(options: list[Option]) -> list[Option]:
    """The options that gain something and that no other matches in cost and in every gain, cheapest first."""
    kept: list[Option] = []
    for option in sorted(options, key=_rank) if len(options) > 1 else options:
        if any(option.gains) and not any(all(map(ge, other.gains, option.gains)) for other in kept):
            kept.append(option)
    return kept


def _rank(option: Option) -> tuple[int, int]:
    """An order in which an option comes after all that are better than it."""
    return option.cost, -sum(option.gains)


def _greedy_size(groups: Sequence[Group], needs: Amounts) -> int | None:
    """The size of some plan that meets every need, if a greedy pass finds one."""
    unused = sorted((group[0].gains for group in groups), key=sum, reverse=True)
    taken: list[Amounts] = []
    for axis, need in enumerate(needs):
        missing = need - sum(gains[axis] for gains in taken)
        passed_over = []
        for gains in unused:
            if missing > 0 and gains[axis]:
                taken.append(gains)
                missing -= gains[axis]
            else:
                passed_over.append(gains)
        if missing > 0:
            return None
        unused = passed_over
    return len(taken)


def _contenders(groups: Sequence[Group], plan_size: int) -> list[Group]:
    """Drop each option that `plan_size` groups can match for no more cost: one of them is always free."""
    ranked = sorted((option for group in groups for option in group), key=_rank)
    firsts = {group[0].key for group in groups}  # one option speaks for its group, so none counts twice
    matched_by = np.tri(len(ranked), k=-1, dtype=bool) & [option.key in firsts for option in ranked]
    for gains in np.array([option.gains for option in ranked]).T:
        matched_by &= gains >= gains[:, None]
    rivals = matched_by.sum(axis=1).tolist()
    keys = {option.key for option, count in zip(ranked, rivals, strict=True) if count < plan_size}
    return [kept for group in groups if (kept := [option for option in group if option.key in keys])]
