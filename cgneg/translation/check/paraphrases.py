"""The wordings that may stand for a negation: the classes and sets of a language's wordings.lex."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from cgneg.cache import cached, digest
from cgneg.errors import CgnegError
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.lexicon.patterns import Names, matcher_of
from cgneg.logic.token_sets import members
from cgneg.resources import LEXICONS
from cgneg.translation.direction import ENGLISH, LANGUAGES

WORDINGS = "wordings.lex"
DENIAL, HARMLESS, IDIOM = "check-denial", "check-harmless", "check-idiom"
COMPOUND = "check-compound"
SHORTEST_STEM = 3


class Wordings:
    """What the check looks up in a lexicon that has the language's wordings.lex on top."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._matcher = matcher_of(lexicon)
        self.implied = dict(_pairs(lexicon, "check-implied"))
        self.alternatives = lexicon.members("check-alternative")
        self.connectives = lexicon.members("check-connective")
        self.neg_raising = lexicon.members("neg-raising")
        self._inflections = _pairs(lexicon, "check-inflection")

    def names(self, form: str, lemmas: frozenset[str]) -> frozenset[str]:
        """All that a pattern may call a word, with the lemmas that the tagger may have missed."""
        guessed = {
            form.removesuffix(old) + new for old, new in self._inflections if form.endswith(old)
        }
        if "-" in form:
            parts = form.split("-")
            guessed |= {f"{parts[0]}-", f"-{parts[-1]}"}
        return self._matcher.names(form) | self._matcher.with_sets(lemmas | guessed)

    def occurrences(self, class_name: str, names: Sequence[Names]) -> list[tuple[int, ...]]:
        """The tokens of each phrase of a class in a sentence, from left to right."""
        return [members(tokens) for tokens in self._matcher.in_class(class_name, names)]


def _pairs(lexicon: Lexicon, set_name: str) -> list[tuple[str, str]]:
    """The members of a set as two words each; the second may be missing."""
    split = (member.partition(" ") for member in sorted(lexicon.members(set_name)))
    return [(first, second) for first, _, second in split]


@lru_cache(8)
def wordings_of(language: str, lexicon: Lexicon) -> Wordings:
    """A language's wordings on top of a parser's lexicon, which may add to their classes."""
    own = _bundled(language)
    sets = {name: lexicon.members(name) | words for name, words in own.sets.items()}
    classes = {name: (*lexicon.classes.get(name, ()), *own.classes[name]) for name in own.classes}
    return Wordings(
        replace(lexicon, sets={**lexicon.sets, **sets}, classes={**lexicon.classes, **classes})
    )


@cache
def _bundled(language: str) -> Lexicon:
    path = LEXICONS / language / WORDINGS
    if not path.is_file():
        known = " and ".join(LANGUAGES)
        raise CgnegError(f"translations can be checked between {known}, but not for {language}")
    return cached(f"the {language} wordings", digest([path]), lambda: load_lexicon(None, [path]))


def english_stem(word: str) -> str:
    """Cut the ending off an English word, so that *decide* and *decided* count as one."""
    return _english_ending().sub("", word)


@cache
def _english_ending() -> re.Pattern[str]:
    endings = "|".join(sorted(_bundled(ENGLISH).members("check-ending")))
    return re.compile(rf"(?<=\w{{{SHORTEST_STEM}}})(?:{endings})$")


@cache
def english_opposites() -> dict[str, set[str]]:
    """For each English stem, the stems of its opposites."""
    found: dict[str, set[str]] = {}
    for pair in _pairs(_bundled(ENGLISH), "check-opposites"):
        one, other = map(english_stem, pair)
        found.setdefault(one, set()).add(other)
        found.setdefault(other, set()).add(one)
    return found
