"""A parser's lexicon with its language's wordings.lex on top: all that the check looks up."""

from dataclasses import replace
from functools import cache, lru_cache

from cgneg.cache import cached, digest
from cgneg.errors import CgnegError
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.resources import LEXICONS
from cgneg.translation.check.classes import class_name
from cgneg.translation.direction import LANGUAGES

WORDINGS = "wordings.lex"


@lru_cache(8)
def with_wordings(language: str, lexicon: Lexicon) -> Lexicon:
    """The lexicon, with the sets, classes and relations of the wordings added to its own."""
    own = bundled_wordings(language)
    sets = {name: lexicon.members(name) | words for name, words in own.sets.items()}
    classes = {name: (*lexicon.classes.get(name, ()), *own.classes[name]) for name in own.classes}
    return replace(
        lexicon,
        sets={**lexicon.sets, **sets},
        classes={**lexicon.classes, **classes},
        semantics=lexicon.semantics + own.semantics,
    )


@lru_cache(32)
def classes_named(lexicon: Lexicon, names: tuple[str, ...]) -> tuple[str, ...]:
    """The lexicon's classes and sets that the check calls by these names."""
    return tuple(
        sorted(own for own in {*lexicon.classes, *lexicon.sets} if class_name(own) in names)
    )


@cache
def bundled_wordings(language: str) -> Lexicon:
    """A language's wordings.lex alone. A language without one is refused."""
    path = LEXICONS / language / WORDINGS
    if not path.is_file():
        known = " and ".join(LANGUAGES)
        raise CgnegError(f"translations can be checked between {known}, but not for {language}")
    return cached(f"the {language} wordings", digest([path]), lambda: load_lexicon(None, [path]))
