"""Which language a text is in, by its commonest words. One detector serves sentences and files.

The words are the sets `words-nl`, `words-en` and so on of grammars/languages.lex.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from cgneg.text.capitals import is_capitalised
from cgneg.text.spelling import fold, other_spellings
from cgneg.text.tokens import Token, is_word

WORDS, NAME = "words-", "name-"  # and a language's code: the names of the sets
# A text is clearly in another language than expected if all of these hold.
FEWEST = 2  # different words that only the other language has
ODDS = 8  # such words, for each word that only the expected language has
SHARE = 0.3  # of its words are common in the other language, or else:
PLENTY = 8  # different words that only the other language has
# A text of so many words has more than this share of common words of its language.
LONG, FEW = 40, 0.08


class LanguageDetector:
    """Weighs the words of a text, as `telling_words` gives them. `sets` are a lexicon's."""

    def __init__(self, sets: Mapping[str, frozenset[str]]) -> None:
        self._common = _by_language(sets, WORDS)
        # Flemish nie and da are as Dutch as niet and dat, but say nothing against German.
        self._spellings = spellings = other_spellings(sets)
        for language in self._common.keys() & sets.get("language", frozenset()):
            common = self._common[language]
            self._common[language] |= {own for own, word in spellings.items() if word in common}
        self._given_names = sets.get("given-name", frozenset())
        self._names = _by_language(sets, NAME)
        everything = frozenset[str]().union(*self._common.values())
        self._foreign = {language: everything - own for language, own in self._common.items()}

    def name(self, language: str) -> str:
        """German for de. A language whose name is not known goes by its code."""
        names = self._names.get(language)
        return min(names).title() if names else f"the language {language!r}"

    def lead(self, words: Sequence[str], language: str, other: str) -> int:
        """How many more of the words are common in `language` than in `other`."""
        own, others = (self._common.get(code, frozenset()) for code in (language, other))
        return sum(word in own for word in words) - sum(word in others for word in words)

    def is_unlike(self, words: Sequence[str], language: str) -> bool:
        """Whether a text is long enough to have many common words of a language, and has few."""
        common = self._common.get(language, frozenset())
        return len(words) >= LONG and sum(word in common for word in words) < FEW * len(words)

    def rival(self, words: Sequence[str], expected: str) -> str | None:
        """The language that the words are clearly in, if that is not the expected one."""
        if not self._has_foreign(words, expected):
            return None
        rivals = [other for other in self._common if self._outweighs(other, expected, words)]
        return max(rivals, key=lambda other: self.lead(words, other, expected), default=None)

    def refusal(self, tokens: Sequence[Token], folded: Sequence[str], expected: str) -> str:
        """Why a sentence is not in the expected language, or "". Its `folded` tokens save time."""
        if not self._has_foreign(folded, expected):
            return ""
        words = telling_words(tokens)
        opens_with_name = words and words[0] in self._given_names and tokens[0].text.istitle()
        rival = self.rival(words[1:] if opens_with_name else words, expected)
        if rival is None:
            return ""
        return f"this looks like {self.name(rival)} ({rival}), not {self.name(expected)}"

    def _has_foreign(self, words: Iterable[str], expected: str) -> bool:
        foreign = self._foreign.get(expected, frozenset())
        return len(foreign.intersection(words)) >= FEWEST

    def _outweighs(self, other: str, expected: str, words: Sequence[str]) -> bool:
        theirs, ours = self._common[other], self._common[expected]
        common = [word for word in words if word in theirs]
        only_theirs = [word for word in common if word not in ours]
        only_ours = [word for word in words if word in ours and word not in theirs]
        only_ours = [word for word in only_ours if word not in self._spellings]
        different = len(set(only_theirs))
        if different < FEWEST or len(only_theirs) < ODDS * len(only_ours):
            return False
        if all(len(word) == 1 for word in only_theirs):  # as in a formula, or "from A to Z"
            return False
        return len(common) >= SHARE * len(words) or different >= PLENTY


def _by_language(sets: Mapping[str, frozenset[str]], prefix: str) -> dict[str, frozenset[str]]:
    return {name.removeprefix(prefix): sets[name] for name in sets if name.startswith(prefix)}


def telling_words(tokens: Sequence[Token]) -> list[str]:
    """The folded words of a text, without names: the *An* of *tegen An* is no English article.

    A name is a word with a capital that does not start a sentence. Where All Words Have Capitals,
    none is taken for one.
    """
    words = [token.text for token in tokens if is_word(token.text)]
    if any(word.islower() for word in words):
        texts = [".", *(token.text for token in tokens)]
        words = [
            text
            for before, text in pairwise(texts)
            if is_word(text) and not (is_word(before) and is_capitalised(text))
        ]
    return [fold(word) for word in words]
