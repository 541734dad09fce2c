"""A word list, with what the game has taught about it."""

from dataclasses import dataclass, field, replace

from solver import Board, Lexicon, Scoring, Tier, Word, find_words


@dataclass(frozen=True)
class Vocabulary:
    lexicon: Lexicon = field(default_factory=Lexicon.builtin)
    verdicts: dict[str, bool] = field(default_factory=dict)  # word: whether the game took it

    def words_on(self, board: Board, scoring: Scoring) -> list[Word]:
        """Each word once for each of its paths, most points first."""
        words = find_words(board, self.lexicon, scoring=scoring, every_path=True)
        return [self._regraded(word) if word.word in self.verdicts else word for word in words]

    def _regraded(self, word: Word) -> Word:
        if self.verdicts[word.word]:
            return replace(word, tier=Tier.SURE)
        # Kept as the last of the long shots: one wrong lesson must not put a star out of reach.
        return replace(word, tier=Tier.LONG_SHOT, common=False, rarity=100)
