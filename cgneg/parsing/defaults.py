"""Word sets that have a default, in lexicons/defaults.lex, for a lexicon that lacks them."""

from functools import cache

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.resources import LEXICONS


def members_or_default(lexicon: Lexicon, name: str) -> frozenset[str]:
    """The lexicon's set of this name, or else the default one."""
    return lexicon.sets[name] if name in lexicon.sets else _defaults().members(name)


@cache
def _defaults() -> Lexicon:
    return load_lexicon(None, [LEXICONS / "defaults.lex"])
