"""The spare parts for surgery: simple clauses, and the phrases and words in them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from cgneg.logic.categories import Category
from cgneg.parsing.rules import Rules
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word
from cgneg.training.tagger.examples import Labelled, Sentence, rederived
from cgneg.training.tagger.surgery.splicing import (
    alone,
    below,
    category_at,
    phrase_at,
    replaced,
    root_of,
    without,
)
from cgneg.training.treebanks.trees import ROOT

Part = TypeVar("Part")

LONGEST_CLAUSE, LONGEST_PHRASE, LONGEST_LIST_ITEM = 12, 4, 3  # in words
DONATED_ROLES = ("su", "obj", "pred", "mod", "vc")
MIN_BASE_FORMS = 2  # so that one odd tree does not make an imperative or infinitive of a form


class OutOfStock(Exception):
    """The sentences hold no part of the kind that a shape needs."""


class Stock:
    """The parts that some labelled sentences offer, to be drawn at random."""

    def __init__(self, sentences: Sequence[Sentence], rules: Rules, random: Random) -> None:
        self.rules, self.lexicon, self.random = rules, rules.lexicon, random
        words = [word for sentence in sentences for word in sentence if word.category]
        self.negations = [word for word in words if self.is_in(word, "plain-negation")]
        self.denying_determiners = [w for w in words if w.role == "det" and self.is_pinned(w)]
        self.coordinators = [w for w in words if w.role == "cc" and not self.is_pinned(w)]
        # An adverb that a preposition can take names a time or a place: tot morgen, from here.
        self._objects_of_prepositions = {fold(w.form) for w in words if w.role == "pobj"}
        base = Counter(fold(w.form) for w in words if has_feature(w, "imp") or w.tag == "VERB.inf")
        self.base_forms = {form for form, count in base.items() if count >= MIN_BASE_FORMS}

        inside = Counter(word.form for sentence in sentences for word in sentence[1:])
        bare = (_bare(sentence, inside) for sentence in sentences if _is_statement(sentence))
        self.clauses = [clause for clause in bare if rederived(clause, rules)]
        self.nouns: list[Sentence] = []
        self._phrases: dict[tuple[str | None, str], list[Sentence]] = defaultdict(list)
        for clause in self.clauses:
            self._take_phrases(clause)
        self._coordinators_in: dict[str, list[Labelled]] = {}

    def _take_phrases(self, clause: Sentence) -> None:
        for i, word in enumerate(clause):
            phrase = phrase_at(clause, i)
            if len(phrase) > LONGEST_PHRASE or self.has_pinned(phrase):
                continue
            if word.role in DONATED_ROLES and self.is_contrastable(clause, i):
                self._phrases[word.role, _kind(category_at(clause, i))].append(phrase)
            if is_noun(word) and word.role in ("su", "obj", "pobj", "conj"):
                self._take_noun(phrase)

    def _take_noun(self, phrase: Sentence) -> None:
        """Keep a noun with its modifiers, and without its determiner."""
        opens = phrase[0].role in ("det", "cc") and len(below(phrase, 0)) == 1
        if opens and phrase[0].head != ROOT:
            phrase = without(phrase, [0])
        top = root_of(phrase)
        own_roles = {word.role for word in phrase if word.head == top}
        if len(phrase) <= LONGEST_LIST_ITEM and own_roles <= {"mod"}:
            self.nouns.append(phrase)

    def is_contrastable(self, clause: Sentence, at: int) -> bool:
        """Whether another phrase could be set against this one. Toch and very have no rivals."""
        word = clause[at]
        if self.is_in(word, "neuter-subject"):
            return False
        if (word.tag or "").startswith("ADP"):
            return category_at(clause, at).atom.name != "prt"
        if word.role == "mod":
            return word.tag == "ADV" and fold(word.form) in self._objects_of_prepositions
        return not any(w.category and w.category.gap for w in phrase_at(clause, at))

    def is_pinned(self, word: Labelled) -> bool:
        return self.lexicon.pins(fold(word.form))

    def has_pinned(self, phrase: Sentence) -> bool:
        """Whether the phrase may hold a negation: those words are all pinned."""
        return any(map(self.is_pinned, phrase))

    def is_in(self, word: Labelled, word_set: str) -> bool:
        return fold(word.form) in self.lexicon.members(word_set)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, options: Sequence[Part]) -> Part:
        if not options:
            raise OutOfStock
        return self.random.choice(options)

    def member(self, word_set: str) -> str:
        """Any word of a set of the lexicon."""
        return self.pick(sorted(self.lexicon.members(word_set)))

    def negation(self) -> Sentence:
        """The plain negation, as a modifier."""
        return alone(self.pick(self.negations), "mod")

    def coordinator(self, word_set: str) -> Sentence:
        """A coordinator of this set; the commoner ones come more often."""
        if word_set not in self._coordinators_in:
            members = [word for word in self.coordinators if self.is_in(word, word_set)]
            self._coordinators_in[word_set] = members
        return alone(self.pick(self._coordinators_in[word_set]), "cc")

    def phrase(self, role: str, kind: str) -> Sentence:
        """A phrase that had this role, and whose atom is written `kind`, such as np or vp[inf]."""
        return self.pick(self._phrases[role, kind])

    def rival(self, clause: Sentence, at: int) -> Sentence:
        """A phrase that could stand in the place of the one at `at`."""
        return self.phrase(clause[at].role or "", _kind(category_at(clause, at)))


def is_noun(word: Labelled) -> bool:
    """Whether this is a common noun that takes no argument."""
    category = word.category
    return bool(category and str(category) == "n" and (word.tag or "").startswith("NOUN"))


def has_feature(word: Labelled, value: str) -> bool:
    """Whether the word heads a phrase with this feature, such as `main` or `pass`."""
    return bool(word.category and not word.category.modifies and word.category.atom.has(value))


def _kind(category: Category) -> str:
    return "np" if category.atom.name == "n" else str(category.atom)


def _is_statement(sentence: Sentence) -> bool:
    """Whether this is one short main clause, with no punctuation but a final stop."""
    words = sentence[:-1] if sentence[-1].form == "." else sentence
    tops = [word for word in words if word.head == ROOT]
    labelled = all(is_word(word.form) and word.category for word in words)
    short = len(words) <= LONGEST_CLAUSE
    return short and labelled and len(tops) == 1 and has_feature(tops[0], "main")


def _bare(sentence: Sentence, inside: Counter[str]) -> Sentence:
    """Drop the final stop, and spell the first word as it is spelled inside sentences."""
    first, lower = sentence[0], sentence[0].form.lower()
    if first.tag != "PROPN" and inside[lower] >= inside[first.form]:
        sentence = replaced(sentence, 0, first._replace(form=lower))
    return tuple(word for word in sentence if is_word(word.form))
