"""A parsed sentence as patterns see it, and the classes, polarity items and licensors in it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Declared, Item, Lexicon, Place
from cgneg.lexicon.patterns import ClassMatch, PatternIndex, matcher_of
from cgneg.logic.terms import Const, Term, constants_in
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    count_tokens,
    first_token,
    members,
    token_set,
    union,
)
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.text.tokens import Token
from cgneg.values import kept_property


class Found(NamedTuple):
    """A polarity item or a declared licensor, where it stands in a sentence."""

    entry: Item | Declared
    runs: tuple[TokenSet, ...]  # the tokens of each run of its pattern

    @property
    def tokens(self) -> TokenSet:
        return union(self.runs)


@lru_cache(16)
def _polarity_patterns(lexicon: Lexicon) -> tuple[list[Item | Declared], PatternIndex]:
    """A lexicon's items and licensors, and an index of their patterns in the same order."""
    entries = [entry for entry in lexicon.semantics if isinstance(entry, Item | Declared)]
    return entries, PatternIndex(entry.pattern for entry in entries)


@dataclass(frozen=True)
class TaggedSentence:
    """The tokens of a sentence, with the lemmas, tags and clauses that its parse gives them."""

    tokens: tuple[Token, ...]
    tree: Dependencies
    term: Term  # the likeliest reading, with `@clause` round each clause
    lexicon: Lexicon

    @kept_property
    def names(self) -> list[frozenset[str]]:
        """All that a pattern may call each token: form, lemmas, tag, word class and sets."""
        matcher = matcher_of(self.lexicon)
        names_of = matcher.names
        names = [
            names_of(token.text, leaf.lemma, leaf.tag) if leaf else names_of(token.text)
            for token, leaf in zip(self.tokens, self.tree.leaves, strict=True)
        ]
        if "prt" in self.tree.roles:
            for index, lemma in self._particle_verbs():
                names[index] |= matcher.with_sets([lemma])
        return names

    def _particle_verbs(self) -> list[tuple[int, str]]:
        """Each verb that has a particle, with their joint lemma: *opbellen* for *belt op*."""
        return [
            (index, constant.name)
            for constant in self._constants
            if count_tokens(constant.tokens) > 1
            for index in members(constant.tokens)
            if (leaf := self.tree.leaves[index]) and leaf.is_verb and leaf.lemma in constant.name
        ]

    @kept_property
    def _constants(self) -> list[Const]:
        return constants_in(self.term)

    @kept_property
    def verbs(self) -> TokenSet:
        return token_set(
            [i for i, leaf in enumerate(self.tree.leaves) if leaf and leaf.category.is_verbal]
        )

    def words(self, tokens: TokenSet) -> str:
        """These tokens as written, with spaces between them."""
        return " ".join([self.tokens[i].text for i in members(tokens)])

    def marked(self, *names: str) -> TokenSet:
        """The tokens that have any of these names, as in `marked("NUM", "<amount>")`."""
        return token_set([i for i, own in enumerate(self.names) if not own.isdisjoint(names)])

    def in_class(self, name: str) -> tuple[TokenSet, ...]:
        """The matches of a `%class` or `%set`, from left to right, the longest first."""
        return matcher_of(self.lexicon).in_class(name, self.names, self.clause)

    def in_classes(self, classes: tuple[str, ...]) -> list[ClassMatch]:
        """The matches of many classes, found in one pass, each with the name of its class."""
        return matcher_of(self.lexicon).in_classes(classes, self.names, self.clause)

    def has(self, place: Place | None) -> bool:
        """Whether such a word stands anywhere; constants such as `question` count as words."""
        if place is None:
            return False
        constants = matcher_of(self.lexicon).with_sets(c.name for c in self._constants)
        return not place.choices.isdisjoint(constants.union(*self.names))

    @kept_property
    def found(self) -> tuple[Found, ...]:
        """The polarity items and declared licensors, from left to right.

        Where two overlap, the longer one wins, and then the one that is declared later.
        """
        entries, index = _polarity_patterns(self.lexicon)
        matches = index.find(self.names, self.clause)
        matches.sort(key=lambda match: (count_tokens(match.tokens), match.number), reverse=True)
        kept, taken = [], NO_TOKENS
        for match in matches:
            entry = entries[match.number]
            if match.tokens & taken or (isinstance(entry, Item) and self.has(entry.unless)):
                continue
            kept.append(Found(entry, match.runs))
            taken |= match.tokens
        return tuple(sorted(kept, key=lambda found: first_token(found.tokens)))

    @property
    def items(self) -> list[tuple[Found, Item]]:
        """The polarity items, each after its place."""
        return [(found, found.entry) for found in self.found if isinstance(found.entry, Item)]

    @kept_property
    def declared(self) -> list[tuple[TokenSet, Declared]]:
        """The declared licensors, each after its tokens."""
        return [(x.tokens, x.entry) for x in self.found if isinstance(x.entry, Declared)]

    def clause(self, token: int) -> int:
        """The head of the finite clause around a token, or else of the sentence.

        The parts of `a + b` may stand in different infinitives: *te moe om te denken*.
        """
        tree = self.tree
        head = tree.clause_of(token)
        while tree.heads[head] != ROOT and not self._is_finite(head):
            head = tree.clause_of(tree.heads[head])
        return head

    def _is_finite(self, token: int) -> bool:
        leaf = self.tree.leaves[token]
        return leaf is not None and leaf.is_verb and leaf.category.atom.name == "s"
