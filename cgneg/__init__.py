"""A categorial grammar parser that knows what a negation negates.

Names are imported when first used, so that `cgneg --help` starts at once.
"""

import functools
from importlib import import_module
from types import FunctionType
from typing import TYPE_CHECKING, Any

from cgneg.recursion import recursive

if TYPE_CHECKING:
    from cgneg.analysis import Analysis
    from cgneg.errors import CgnegError, LimitError, NotationError
    from cgneg.logic.notation import read_category, read_term
    from cgneg.logic.printing import show
    from cgneg.parser import Parser
    from cgneg.semantics.entailment.verdicts import Verdict, entails
    from cgneg.semantics.negations import Negation
    from cgneg.semantics.polarity.items import PolarityItem
    from cgneg.text.tokens import Token
    from cgneg.transfer.english import Rendering

__version__ = "0.1.0"
__all__ = [
    "Analysis",
    "CgnegError",
    "LimitError",
    "Negation",
    "NotationError",
    "Parser",
    "PolarityItem",
    "Rendering",
    "Token",
    "Verdict",
    "entails",
    "parse",
    "read_category",
    "read_term",
    "show",
]
_HOMES = {
    "Analysis": "analysis",
    "CgnegError": "errors",
    "LimitError": "errors",
    "Negation": "semantics.negations",
    "NotationError": "errors",
    "Parser": "parser",
    "PolarityItem": "semantics.polarity.items",
    "Rendering": "transfer.english",
    "Token": "text.tokens",
    "Verdict": "semantics.entailment.verdicts",
    "entails": "semantics.entailment.verdicts",
    "read_category": "logic.notation",
    "read_term": "logic.notation",
    "show": "logic.printing",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'cgneg' has no attribute {name!r}")
    found = getattr(import_module(f"cgneg.{_HOMES[name]}"), name)
    if isinstance(found, FunctionType):
        found = recursive(found)  # any of them may be given the term of a long sentence
        found.__module__ = __name__  # where pickle looks for it
    globals()[name] = found
    return found


@functools.cache
def _parser(language: str) -> "Parser":
    from cgneg.parser import Parser

    return Parser(language)


def parse(sentence: str, language: str = "nl") -> "Analysis":
    """The best analysis of one sentence, with the language's bundled lexicon and model."""
    return _parser(language).parse(sentence)
