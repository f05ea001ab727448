"""The words of a noun phrase, taken together."""

from typing import NamedTuple

from cgneg.logic.terms import App, Const, Term, Var, subterms
from cgneg.logic.token_sets import (
    first_token,
    union,
)
from cgneg.semantics.entailment.drs import Fact, Kind
from cgneg.semantics.entailment.to_drs.vocabulary import Vocabulary


class Description(NamedTuple):
    """What the words of a noun phrase need to know of each other."""

    nouns: tuple[Fact, ...] = ()  # what it calls its own referent
    words: tuple[Fact, ...] = ()  # all of its content words
    is_privative: bool = False  # a *former minister* is no minister
    is_empty: bool = False  # it has no noun of its own, as the *some* of *some of the dogs*
    is_portion: bool = False  # a *glass of wine* is wine, and a *toy car* a toy

    @property
    def noun(self) -> str:
        return " ".join(noun.name for noun in self.nouns)

    @property
    def key(self) -> str:
        """Its words as one text. What is not monotone holds only beside the very same ones."""
        return " ".join(sorted(word.name for word in self.words))


class Descriptions:
    """The descriptions of one sentence, each worked out once."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self._known: dict[tuple[Var, Term], Description] = {}

    def of(self, var: Var, restrictor: Term | None) -> Description:
        if restrictor is None:
            return Description(is_empty=True)
        if (var, restrictor) not in self._known:
            self._known[var, restrictor] = _description(var, restrictor, self._words)
        return self._known[var, restrictor]


def _description(var: Var, restrictor: Term, words: Vocabulary) -> Description:
    said, every = [], []  # the constants that are said of the variable alone, and all of them
    for part in subterms(restrictor):
        if isinstance(part, Const):
            every.append(part)
        elif isinstance(part, App) and isinstance(part.head, Const) and part.args == (var,):
            said.append(part.head)
    own = [head for head in said if words.word(head).is_content]
    nouns = tuple(words.word(head).as_fact() for head in own if words.kind(head) is Kind.NOUN)
    content = tuple(word.as_fact() for word in map(words.word, every) if word.is_content)
    is_imitation = any(words.in_set(head, "imitation") for head in every if head not in own)
    is_privative = is_imitation or any(words.in_set(head, "privative") for head in own)
    is_empty = not own or (not nouns and own != said)
    first_noun = first_token(union(head.tokens for head in every) & words.nouns)
    is_portion = any(
        words.in_set(head, "portion") and first_token(head.tokens) == first_noun for head in own
    )
    return Description(nouns, content, is_privative, is_empty, is_portion or is_imitation)
