"""The neutral tree, which every treebank reader gives and induction reads.

Each word has a head, a role under that head, and the atom of the phrase that it heads. Function
words are heads: an auxiliary heads its verb, and a preposition its noun.
"""

from typing import NamedTuple

from cgneg.logic.categories import Atom

ROOT, PUNCTUATION = -1, -2  # in place of a head: of the top word, and of a token that has none


class Missing(NamedTuple):
    """An argument that a word has, but that stands outside its phrase."""

    role: str
    atom: Atom
    position: int | None  # where it stands, if a conjunct shares it; None for a gap


class TreeWord(NamedTuple):
    form: str
    lemma: str
    tag: str  # a universal part of speech, then its inflection: VERB.past.pl
    head: int = PUNCTUATION
    role: str = ""
    atom: Atom = Atom("")  # of the phrase that this word heads
    missing: tuple[Missing, ...] = ()


Tree = tuple[TreeWord, ...]


def featured(name: str, attribute: str, value: str) -> Atom:
    """An atom with one feature: `featured("s", "clause", "main")` is s[main]."""
    return Atom(name, ((attribute, (value,)),))
