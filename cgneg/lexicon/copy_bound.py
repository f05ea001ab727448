"""A bound on what copying does to a sentence's term: forty times λp.p ∧ p is a trillion copies."""

from collections.abc import Iterable, Mapping
from math import prod

from cgneg.lexicon.entries import ANY_WORD, Entry, Lexicon
from cgneg.logic.categories import Category
from cgneg.logic.terms import Lam, uses_of

MAX_COPIES = 10_000


def copiers(lexicon: Lexicon) -> dict[str, int]:
    """The words whose term uses an argument more than once, and how often."""
    found: dict[str, int] = {}
    for entry in lexicon.entries:
        word, copies = entry.words[0], _copies(entry)
        if word != ANY_WORD and copies > found.get(word, 1):
            found[word] = copies
    return found


def _copies(entry: Entry) -> int:
    """How often an entry's term uses the phrase that it uses most."""
    phrases = len(entry.category.slots)
    if isinstance(entry.category.result, Category):
        phrases += 1  # the host of the modifier that it becomes
    most, term = 1, entry.term
    for _ in range(phrases):
        if isinstance(term, Lam):
            most, term = max(most, uses_of(term)), term.body
    return most


def refusal(words: Iterable[str], copying: Mapping[str, int]) -> str:
    """Why these folded words cannot be given a term, or the empty string if they can."""
    found = [word for word in words if word in copying]
    if prod(copying[word] for word in found) <= MAX_COPIES:
        return ""
    names = ", ".join(dict.fromkeys(found))
    return f"the terms of {names} may copy a phrase more than {MAX_COPIES:,} times here"
