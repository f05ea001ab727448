"""What resolution knows of the words behind a term's constants."""

from enum import Enum, auto
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.queries import tokens_of
from cgneg.logic.terms import Term
from cgneg.logic.token_sets import members
from cgneg.parsing.dependencies import Dependencies
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token

_NOMINAL_TAGS = ("NOUN", "PROPN", "PRON")


class Sort(Enum):
    """The broad kind of thing that a noun phrase names."""

    BEING = auto()  # a person or an animal
    TIME = auto()
    THING = auto()


class Clues(NamedTuple):
    tokens: tuple[Token, ...]
    tree: Dependencies
    lexicon: Lexicon

    def head_word(self, entity: Term) -> int | None:
        """The index of a noun phrase's noun, name or pronoun: the first that is no possessor."""
        own = members(tokens_of(entity))
        nominal = (i for i in own if self.tag(i).startswith(_NOMINAL_TAGS))
        heads = (i for i in nominal if self.tree.roles[i] != "det")
        return next(heads, own[-1] if own else None)

    def tag(self, word: int) -> str:
        """The tagger's word class, such as NOUN.pl; empty without a model."""
        leaf = self.tree.leaves[word]
        return leaf.tag if leaf else ""

    def is_in(self, word: int | None, name: str) -> bool:
        """Whether a word, by its form or its lemma, is in one of the lexicon's sets."""
        if word is None:
            return False
        leaf, listed = self.tree.leaves[word], self.lexicon.members(name)
        names = (self.tokens[word].text, leaf.lemma if leaf else "")
        return any(fold(name) in listed for name in names)

    def sort(self, entity: Term) -> Sort:
        """Whether a noun phrase names a being, a time or something else. A name is a being's."""
        word = self.head_word(entity)
        if self.is_in(word, "time"):
            return Sort.TIME
        is_name = word is not None and self.tag(word) == "PROPN"
        return Sort.BEING if is_name or self.is_in(word, "animate") else Sort.THING
