"""Finding a lexicon's polarity items and declared licensors in a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import islice, product
from operator import or_
from typing import NamedTuple

from cgneg.lexicon.entries import ANY_WORD, PAUSE, Declared, Item, Lexicon, Place
from cgneg.logic.terms import Const, Term, subterms
from cgneg.logic.token_sets import members
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token, is_word

MAX_COMBINATIONS = 1000  # of the runs of one pattern


class Found(NamedTuple):
    entry: Item | Declared
    runs: tuple[int, ...]  # the tokens of each

    @property
    def tokens(self) -> int:
        return reduce(or_, self.runs)


class _Index(NamedTuple):
    entries: dict[str, list[tuple[int, Item | Declared]]]  # by a name of their first word
    sets: dict[str, list[str]]  # those that each word is in
    needed: dict[int, list[frozenset[str]]]  # of each, a sentence must have one to be worth a look


@lru_cache(16)
def _index(lexicon: Lexicon) -> _Index:
    index = _Index({}, {}, {})
    for number, entry in enumerate(lexicon.semantics):
        if isinstance(entry, Item | Declared):
            index.needed[number] = [p.choices for run in entry.pattern for p in run if not p.absent]
            for name in next(place for place in entry.pattern[0] if not place.context).choices:
                index.entries.setdefault(name, []).append((number, entry))
    for name, words in lexicon.sets.items():
        for word in words:
            index.sets.setdefault(word, []).append(f"<{name}>")
    return index


@lru_cache(1 << 14)
def _names(lexicon: Lexicon, text: str, lemma: str = "", tag: str = "") -> frozenset[str]:
    own = {fold(text), ANY_WORD if is_word(text) else PAUSE}
    return _with_sets(lexicon, own | {fold(lemma), tag, tag.partition(".")[0]} if lemma else own)


def _with_sets(lexicon: Lexicon, names: set[str]) -> frozenset[str]:
    sets = _index(lexicon).sets
    return frozenset(names).union(*[sets[name] for name in names if name in sets])


@dataclass(frozen=True)
class TaggedSentence:
    tokens: tuple[Token, ...]
    tree: Dependencies
    term: Term
    lexicon: Lexicon

    @cached_property
    def names(self) -> list[frozenset[str]]:
        """All that a pattern may call each token: form, lemmas, tag, word class and sets."""
        lexicon = self.lexicon
        names = [
            _names(lexicon, token.text, *(leaf.lemma, leaf.tag) if leaf else ())
            for token, leaf in zip(self.tokens, self.tree.leaves, strict=True)
        ]
        for part in subterms(self.term) if "prt" in self.tree.roles else ():
            if isinstance(part, Const) and part.tokens & part.tokens - 1:
                for i in members(part.tokens):  # a verb's constant has its particle too
                    if (leaf := self.tree.leaves[i]) and leaf.is_verb and leaf.lemma in part.name:
                        names[i] |= _with_sets(lexicon, {part.name})
        return names

    @cached_property
    def verbs(self) -> int:
        return sum(1 << i for i, leaf in enumerate(self.tree.leaves) if leaf and leaf.is_verb)

    def words(self, tokens: int) -> str:
        return " ".join([self.tokens[i].text for i in members(tokens)])

    def marked(self, *names: str) -> int:
        return sum(1 << i for i, own in enumerate(self.names) if not own.isdisjoint(names))

    def has(self, place: Place | None) -> bool:
        """Whether such a word stands anywhere; `command` and `question` count as words."""
        if place is None:
            return False
        constants = {part.name for part in subterms(self.term) if isinstance(part, Const)}
        sets = _index(self.lexicon).sets
        named = constants.union(*(sets.get(name, ()) for name in constants), *self.names)
        return not place.choices.isdisjoint(named)

    @cached_property
    def found(self) -> tuple[Found, ...]:
        """Where two overlap, the longer one wins, and then the one declared later."""
        entries, present = _index(self.lexicon).entries, {PAUSE}.union(*self.names)
        needed = _index(self.lexicon).needed
        likely = dict(pair for name in entries.keys() & present for pair in entries[name])
        ranked = [
            (found.tokens.bit_count(), number, found)
            for number, entry in likely.items()
            if not any(map(present.isdisjoint, needed[number]))
            if not (isinstance(entry, Item) and self.has(entry.unless))
            for found in self._matches(entry)
        ]
        kept, taken = [], 0
        for *_, found in sorted(ranked, key=lambda x: x[:2], reverse=True):
            if not found.tokens & taken:
                kept.append(found)
                taken |= found.tokens
        return tuple(sorted(kept, key=lambda found: found.tokens & -found.tokens))

    @property
    def items(self) -> list[tuple[Found, Item]]:
        return [(found, found.entry) for found in self.found if isinstance(found.entry, Item)]

    @cached_property
    def declared(self) -> list[tuple[int, Declared]]:
        return [(x.tokens, x.entry) for x in self.found if isinstance(x.entry, Declared)]

    def _matches(self, entry: Item | Declared) -> Iterator[Found]:
        for runs in islice(product(*map(self._runs, entry.pattern)), MAX_COMBINATIONS):
            apart = sum(runs) == reduce(or_, runs)
            if apart and len({self.clause(run.bit_length() - 1) for run in runs}) == 1:
                yield Found(entry, runs)

    def _runs(self, run: Sequence[Place]) -> Iterator[int]:
        names = [edge := frozenset({PAUSE}), *self.names, edge]
        for start in range(len(names) - len(run) + 1):
            places = enumerate(run, start)
            if all(place.choices.isdisjoint(names[i]) == place.absent for i, place in places):
                own = sum(1 << i for i, place in enumerate(run, start) if not place.context)
                if tokens := own >> 1 & (1 << len(self.tokens)) - 1:
                    yield tokens

    def clause(self, token: int) -> int:
        """The finite verb over a token."""
        heads, leaves = self.tree.heads, self.tree.leaves
        for _ in heads:
            leaf = leaves[token]
            if heads[token] == ROOT or (leaf and leaf.is_verb and leaf.category.atom.name == "s"):
                break
            token = heads[token]
        return token
