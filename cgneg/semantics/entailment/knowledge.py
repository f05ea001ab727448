"""How words relate: by the lexicon's `%relation` lines, by WordNet, and as compounds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon, Relation
from cgneg.resources import LEXICONS
from cgneg.semantics.entailment import wordnet
from cgneg.semantics.entailment.counts import reaches
from cgneg.semantics.entailment.drs import Fact, Kind, Tense
from cgneg.semantics.entailment.wordnet import Senses, WordNet, WordSenses

PHRASE = "+"  # joins the two words of a phrase in a relation: spelen+voetbal
NOT = f"not{PHRASE}"  # afwezig = not+aanwezig
CONTRARY = "¬"  # the name of *unhappy* is this, and *happy*
SHORTEST_PART = 3  # letters, in a compound
LONGEST_COMPOUND = 40
LONGEST_NUMBER = 20  # digits

WORD_KINDS = frozenset({Kind.NOUN, Kind.VERB, Kind.QUALITY})
_WORD_CLASSES = {
    Kind.NOUN: (wordnet.NOUN,),
    Kind.VERB: (wordnet.VERB,),
    Kind.QUALITY: (wordnet.ADJECTIVE, wordnet.ADVERB),
}


class Concept(NamedTuple):
    """All that is known of one word."""

    kinds: frozenset[str]  # the words that it is a kind of, as written, and itself
    commonest: Senses  # the first WordNet sense of each of those words
    wider: Senses  # what their senses are a kind of
    synonymous: Senses  # a word whose commonest sense is one of these is a case of this word
    named: Senses  # and so is a word for a kind of one of these
    excluded: frozenset[str]
    opposite: Senses


class FreeObject(NamedTuple):
    """A kind of object that a verb takes with a preposition or without: *speelt (op een) viool*."""

    verb: str
    preposition: str
    noun: str


class Knowledge:
    def __init__(
        self, relations: Iterable[Relation], lexicon: Lexicon, use_wordnet: bool = True
    ) -> None:
        self._relations, self._lexicon, self._members = tuple(relations), lexicon, lexicon.members
        language = min(lexicon.members("language"), default="")
        self._wordnet = _wordnet_of(language) if use_wordnet else WordNet(None)
        self._wider: dict[str, set[str]] = defaultdict(set)
        self._narrower: dict[str, set[str]] = defaultdict(set)
        self._excluded: dict[str, set[str]] = defaultdict(set)
        for first, excludes, second in self._relations:
            if not excludes:
                self._wider[first].add(second)
                self._narrower[second].add(first)
            elif first != second:
                self._excluded[first].add(second)
                self._excluded[second].add(first)
        self._joined = [name for name in {*self._wider, *self._narrower} if PHRASE in name]
        self.phrases = frozenset(name for name in self._joined if NOT not in name)
        self.phrase_nouns = frozenset(name.partition(PHRASE)[2] for name in self.phrases)
        self.applicatives = _applicatives(lexicon)
        frames = (frame.split(PHRASE) for frame in sorted(lexicon.members("free-object")))
        self.free_objects = [FreeObject(*words) for words in frames if len(words) == 3]
        self.concept = lru_cache(1 << 14)(self._concept)
        self.is_kind_of = lru_cache(1 << 16)(self._is_kind_of)
        self.partners = lru_cache(1 << 14)(self._partners)

    def are_related(self, one: str, other: str, kind: Kind) -> bool:
        """Whether one of two words of a class is a kind of the other, or excludes it."""
        if self.is_kind_of(one, kind, other, kind) or self.is_kind_of(other, kind, one, kind):
            return True
        return self.excludes(Fact(one, kind, ("", "")), Fact(other, kind, ("", "")))

    def _partners(self, word: str) -> frozenset[str]:
        """The word, and all that the lexicon's own relations lead to from it, in any word class."""
        start = {word, *self.applicatives.get(word, ())[:1]}
        start |= {name for name, (verb, _) in self.applicatives.items() if verb in start}
        start |= {name for name in self._joined if word in name.split(PHRASE)}
        found = _reachable(start, self._wider) | _reachable(start, self._narrower)
        found = found.union(*(self._excluded.get(name, ()) for name in found))
        return frozenset(part for name in found for part in name.split(PHRASE))

    @cached_property
    def as_written(self) -> "Knowledge":
        """What the lexicon says by itself, without WordNet."""
        return Knowledge(self._relations, self._lexicon, use_wordnet=False)

    def giving(self, facts: Iterable[Fact], goal: Fact) -> list[Fact]:
        """The facts that give a goal. Those of another kind are passed over at once."""
        if goal.kind in WORD_KINDS:
            return [x for x in facts if x.kind in WORD_KINDS and self._word_gives(x, goal)]
        if goal.kind is Kind.LOGICAL:
            return [x for x in facts if x.name == goal.name and x.kind is Kind.LOGICAL]
        return [x for x in facts if x.kind in (goal.kind, Kind.NOUN) and self.gives(x, goal)]

    def gives(self, fact: Fact, goal: Fact) -> bool:
        """Whether what the fact says is a case of what the goal says, their arguments aside."""
        if goal.kind in WORD_KINDS:
            return fact.kind in WORD_KINDS and self._word_gives(fact, goal)
        if goal.kind is Kind.UNLIKE:
            return self._is_unlike(fact, goal)
        if fact.kind is not goal.kind:
            return False
        if goal.kind is Kind.COUNT:
            return reaches(fact, goal)
        return fact.name == goal.name or goal.name in self._wider.get(fact.name, ())

    def _word_gives(self, fact: Fact, goal: Fact) -> bool:
        # A small elephant is no small animal, and to be one is not to be small.
        needs_standard = goal.standard or fact.tense is not Tense.TIMELESS
        if needs_standard and fact.standard and fact.standard != goal.standard:
            return False
        return fact.name == goal.name or self.is_kind_of(fact.name, fact.kind, goal.name, goal.kind)

    def _is_kind_of(self, name: str, kind: Kind, wider: str, wider_kind: Kind) -> bool:
        concept = self.concept(name, kind)
        if wider in concept.kinds:
            return True
        other = self.concept(wider, wider_kind)
        if concept.wider & other.named:
            return True
        if concept.commonest & other.synonymous:
            return kind not in self._members("loose-synonyms")
        ends_alike = name[-SHORTEST_PART:] == wider[-SHORTEST_PART:]
        return ends_alike and kind is Kind.NOUN and self._is_narrower_compound(name, wider)

    def _is_unlike(self, fact: Fact, goal: Fact) -> bool:
        """Whether two nouns are alternatives to each other, as *tea* and *coffee* are.

        Nouns for people are not: a student may be a woman.
        """
        if fact.kind is Kind.UNLIKE:
            return self.is_kind_of(goal.name, Kind.NOUN, fact.name, Kind.NOUN)
        if fact.kind is not Kind.NOUN:
            return False
        names = fact.name, goal.name
        if not all(self.concept(name, Kind.NOUN).commonest for name in names):
            return False
        if all(map(self._is_person, names)):
            return False
        return not any(self.is_kind_of(a, Kind.NOUN, b, Kind.NOUN) for a, b in (names, names[::-1]))

    def _is_person(self, noun: str) -> bool:
        return any(self.is_kind_of(noun, Kind.NOUN, x, Kind.NOUN) for x in self._members("person"))

    def excludes(self, one: Fact, other: Fact) -> bool:
        """Whether two words cannot both be true of one thing."""
        return self._rules_out(one, other) or self._rules_out(other, one)

    def _rules_out(self, one: Fact, other: Fact) -> bool:
        if one.name.startswith(CONTRARY):
            stem = one.name.removeprefix(CONTRARY)
            return self.is_kind_of(other.name, other.kind, stem, other.kind)
        first, second = self.concept(one.name, one.kind), self.concept(other.name, other.kind)
        return bool(
            first.excluded & second.kinds or first.opposite & (second.commonest | second.wider)
        )

    def denied_by(self, word: str) -> str | None:
        """The word that this one is defined as the negation of: *aanwezig* for *afwezig*."""
        if word not in self._wider:
            return None
        defined = (name for name in self._wider[word] if name.startswith(NOT))
        return min((name.removeprefix(NOT) for name in defined), default=None)

    def is_opposed(self, word: str) -> bool:
        """Whether the lexicon gives the word an opposite."""
        return word in self._excluded or NOT + word in self._wider or bool(self.denied_by(word))

    def is_written(self, word: str) -> bool:
        return word in self._wider or word in self._narrower or word in self._excluded

    def has_word(self, lemma: str, kind: Kind) -> bool:
        return (
            self.is_written(lemma)
            or lemma in self._members("outside-wordnet")
            or bool(self._senses(lemma, kind).own)
        )

    def number_of(self, word: str) -> int | None:
        """The value of a numeral, in digits or as in `%relation drie = 3`."""
        for spelling in (word, *self._wider.get(word, ())):
            if spelling.isdecimal() and len(spelling) <= LONGEST_NUMBER:
                return int(spelling)
        for joiner in sorted(self._members("number-joiner")):  # vijf-en-twintig, twenty-five
            for cut in (match.start() for match in re.finditer(re.escape(joiner), word)):
                parts = word[:cut], word[cut + len(joiner) :]
                if all(part in self._wider for part in parts):
                    numbers = [self.number_of(part) for part in parts]
                    return None if None in numbers else sum(filter(None, numbers))
        return None

    def _concept(self, name: str, kind: Kind) -> Concept:
        heads = self._manners(name) if kind is Kind.VERB else self._compound_heads(name, kind)
        kinds = _reachable([name, *heads], self._wider)
        entries = [self._senses(word, kind) for word in kinds]
        narrower = [
            self._senses(word, kind) for word in _reachable([name], self._narrower) - {name}
        ]
        own = self._senses(name, kind)
        return Concept(
            kinds,
            frozenset(sense for entry in entries for sense in entry.own[:1]),
            self._wordnet.wider(sense for entry in entries for sense in entry.own),
            frozenset(sense for entry in (own, *narrower) for sense in entry.named[:1]),
            frozenset(own.named).union(*(entry.named[:1] for entry in narrower)),
            frozenset().union(*(self._excluded.get(word, ()) for word in kinds)),
            frozenset(own.opposite),
        )

    def _senses(self, word: str, kind: Kind) -> WordSenses:
        if word in self._members("outside-wordnet"):
            return WordSenses()
        entries = (self._wordnet.senses(word, x) for x in _WORD_CLASSES.get(kind, ()))
        return next((entry for entry in entries if entry.own), WordSenses())

    def _manners(self, verb: str) -> Iterator[str]:
        """The plain verb, if a particle adds only a direction or result: *wegrennen*, *eat up*."""
        for particle in self._members("resultative"):
            plain = verb.removeprefix(particle).removesuffix(f"_{particle}")
            if plain in self._members("manner-verb"):
                yield plain

    def _compound_parts(self, word: str, kind: Kind) -> tuple[str, str] | None:
        """The two parts of a noun, or of a colour such as *marineblauw*, if it has two."""
        if "last" not in self._members("compound-head") or len(word) > LONGEST_COMPOUND:
            return None
        if not word.replace("-", "").isalpha():
            return None
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            first, head = word[:cut].rstrip("-"), word[cut:]
            is_known = kind is Kind.NOUN and self._is_known_noun(head)
            is_fake = first in self._members("imitation") or first in self._members("privative")
            if is_known or is_fake or (head in self._members("colour") and "-" not in word):
                return first, head
        return None

    def _is_known_noun(self, word: str) -> bool:
        return bool(self._senses(word, Kind.NOUN).own) or word in self._narrower

    def _compound_heads(self, word: str, kind: Kind) -> list[str]:
        """What a compound is a kind of: a *zandkasteel* a *kasteel*, a *speelgoedauto* a toy.

        WordNet has the nouns that are no kind of their last part, such as *zeehond*.
        """
        if kind is Kind.NOUN and self._senses(word, kind).named:
            return []
        parts = self._compound_parts(word, kind)
        if parts is None or parts[0] in self._members("privative"):
            return []
        first, head = parts
        return [first if first in self._members("imitation") else head]

    def _is_narrower_compound(self, noun: str, wider: str) -> bool:
        """A *honkbalwedstrijd* is a *sportwedstrijd*, because *honkbal* is a *sport*."""
        parts, others = (self._compound_parts(word, Kind.NOUN) for word in (noun, wider))
        if parts is None or others is None or self._senses(noun, Kind.NOUN).named:
            return False
        (first, head), (other_first, other_head) = parts, others
        return head == other_head and self.is_kind_of(first, Kind.NOUN, other_first, Kind.NOUN)


def _applicatives(lexicon: Lexicon) -> dict[str, tuple[str, str]]:
    """Each verb whose prefix stands for a preposition, with those two: *bespelen*, *spelen op*."""
    pairs = (pair.partition(PHRASE) for pair in sorted(lexicon.members("applicative")))
    prefix = min(lexicon.members("applicative-prefix"), default="")
    return {prefix + verb: (verb, preposition) for verb, _, preposition in pairs}


def _reachable(start: Iterable[str], links: dict[str, set[str]]) -> frozenset[str]:
    found = set(start)
    waiting = list(found)
    while waiting:
        more = links.get(waiting.pop(), set()) - found
        found |= more
        waiting += more
    return frozenset(found)


@cache
def _wordnet_of(language: str) -> WordNet:
    return WordNet(LEXICONS / language / wordnet.FILE_NAME if language.isalpha() else None)


def written_relations(lexicon: Lexicon) -> list[Relation]:
    return [line for line in lexicon.semantics if isinstance(line, Relation)]


@lru_cache(16)
def knowledge_of(lexicon: Lexicon) -> Knowledge:
    return Knowledge(written_relations(lexicon), lexicon)
