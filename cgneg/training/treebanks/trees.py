"""The neutral tree form that every treebank reader gives and induction reads."""

from typing import NamedTuple

from cgneg.logic.categories import Atom

ROOT, PUNCTUATION = -1, -2


class Missing(NamedTuple):
    """An argument that a word has, but that stands outside its phrase."""

    role: str
    atom: Atom
    position: int | None  # where it stands, if a conjunct shares it; None for a gap


class TreeWord(NamedTuple):
    form: str
    lemma: str
    tag: str  # a universal part of speech, then its inflection: VERB.past.sg
    head: int = PUNCTUATION
    role: str = ""
    atom: Atom = Atom("")  # of the phrase that this word heads
    missing: tuple[Missing, ...] = ()


Tree = tuple[TreeWord, ...]


def featured(name: str, attribute: str, value: str) -> Atom:
    return Atom(name, ((attribute, (value,)),))
