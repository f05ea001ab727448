"""What resolution knows of the words behind a term's constants."""

from enum import Enum, auto
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.queries import is_call, name_of, tokens_of
from cgneg.logic.terms import App, Lam, Term
from cgneg.logic.token_sets import TokenSet, members
from cgneg.parsing.dependencies import Dependencies
from cgneg.parsing.subjects import ANIMATE, animacy_of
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
        """The index of a noun phrase's noun, name or pronoun: the first that modifies no other."""
        own = members(tokens_of(entity))
        nominal = [i for i in own if self.tag(i).startswith(_NOMINAL_TAGS)]
        heads = (i for i in nominal if not self._precedes_its_noun(i, nominal))
        return next(heads, own[-1] if own else None)

    def _precedes_its_noun(self, word: int, nominal: list[int]) -> bool:
        head = self.tree.heads[word]
        return self.tree.roles[word] == "det" or (head > word and head in nominal)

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

    def is_form(self, word: int, name: str) -> bool:
        """Whether a word, as it is written, is in one of the lexicon's sets."""
        return fold(self.tokens[word].text) in self.lexicon.members(name)

    def spelt(self, words: TokenSet) -> str:
        """The name of one constant for these words: een_op_de_vijf."""
        return "_".join([fold(self.tokens[word].text) for word in members(words)])

    def has_pair(self, phrase: App, name: str) -> bool:
        """Whether a preposition and its noun are a pair of one of the sets: `uit+angst`."""
        noun = self.head_word(phrase.args[0]) if len(phrase.args) == 2 else None
        leaf = self.tree.leaves[noun] if noun is not None else None
        pairs = self.lexicon.members(name)
        return leaf is not None and f"{name_of(phrase)}+{leaf.lemma}" in pairs

    def is_cause(self, phrase: App) -> bool:
        """Whether a phrase with *door* gives a cause, and no path: *door een kapotte wissel*."""
        if len(phrase.args) != 2 or name_of(phrase) not in self.lexicon.members("agent"):
            return False
        noun = self.head_word(phrase.args[0])
        words = [i for i in members(tokens_of(phrase.args[0])) if noun is not None and i <= noun]
        return any(self.is_in(word, "cause-noun") for word in words)

    def is_name(self, entity: Term) -> bool:
        """Whether a noun phrase has a proper name as its head."""
        word = self.head_word(entity)
        return word is not None and self.tag(word) == "PROPN"

    def sort(self, entity: Term) -> Sort:
        """Whether a noun phrase names a being, a time or something else."""
        word = self.head_word(entity)
        if word is not None and self.is_in(word, "time") and not self.tag(word).endswith(".ord"):
            return Sort.TIME
        leaf = None if word is None else self.tree.leaves[word]
        is_being = leaf is not None and animacy_of(leaf, self.lexicon) == ANIMATE
        return Sort.BEING if is_being or self.is_in(word, "animate") else Sort.THING


def has_complement(core: App) -> bool:
    """Whether a predicate has a clause, an infinitive or a predicative among its arguments."""
    return any(isinstance(each, Lam) or is_call(each, "that", "whether") for each in core.args)
