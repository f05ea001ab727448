"""A bound on what copying does to a sentence's term: forty times λp.p ∧ p is a trillion copies."""

from collections.abc import Iterable, Mapping
from math import prod

from cgneg.lexicon.entries import ANY_WORD, Entry, Lexicon
from cgneg.logic.categories import Category
from cgneg.logic.terms import Lam, subterms

MAX_COPIES = 10_000


def copiers(lexicon: Lexicon) -> dict[str, int]:
    """The words whose term uses an argument more than once, and how often."""
    found: dict[str, int] = {}
    for entry in lexicon.entries:
        if (copies := _copies(entry)) > found.get(entry.words[0], 1):
            found[entry.words[0]] = copies
    found.pop(ANY_WORD, None)
    return found


def _copies(entry: Entry) -> int:
    most, term, (result, *_) = 1, entry.term, entry.category
    for _ in range(len(entry.category.slots) + isinstance(result, Category)):
        if isinstance(term, Lam):
            most, term = max(most, list(subterms(term.body)).count(term.var)), term.body
    return most


def refusal(words: Iterable[str], copying: Mapping[str, int]) -> str:
    """Why these folded words cannot be given a term, if they cannot."""
    found = [word for word in words if word in copying]
    if prod(copying[word] for word in found) <= MAX_COPIES:
        return ""
    names = ", ".join(dict.fromkeys(found))
    return f"the terms of {names} may copy a phrase more than {MAX_COPIES:,} times here"
