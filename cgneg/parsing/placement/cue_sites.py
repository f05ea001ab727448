"""A negation word in its derivation: its neighbours, and the phrases that it is in."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.token_sets import first_token, last_token
from cgneg.parsing.derivations import Branch, Derivation, Leaf, Node, head_word, heads_of
from cgneg.parsing.head_sets import head_sets_of
from cgneg.parsing.sentence_costs import Scored

PREFIX = "place-"  # of the lexicon's sets that are read here
ENDING = "-"  # a member that starts with this stands for the words that end in the rest
LONGEST_ENDING = 3

SUBJECT, OBJECT, RECIPIENT, PREPOSITIONAL_OBJECT = "su", "obj", "iobj", "pobj"
COMPLEMENT, PARTICLE, PREDICATIVE = "vc", "prt", "pred"
LOOSE_ROLES = frozenset({"glue", "link", "conj", "cc"})  # of what is no part of a clause
NOMINAL, VERBAL = ("n", "np"), ("s", "vp")

Kinds = frozenset[str]  # the sets that a word is in, without their prefix
PAUSE: Kinds = frozenset({"pause"})  # punctuation, or an end of the sentence


class PlacementSets:
    """The sets of one lexicon that say what kind a word is of. Get it from `word_kinds_of`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._sets_of: dict[str, set[str]] = defaultdict(set)
        for name, members in lexicon.sets.items():
            if name.startswith(PREFIX):
                for member in members:
                    self._sets_of[member].add(name.removeprefix(PREFIX))
        self.head_sets = head_sets_of(lexicon)
        self.nouns = lexicon.members("animate") | lexicon.members("inanimate")
        self.of = lru_cache(1 << 14)(self._of)

    def _of(self, form: str, tag: str = "", lemma: str = "") -> Kinds:
        """The sets that have a word's folded form, its ending, its tag, or a verb's lemma."""
        tag = tag.lower()
        names = [form, *(ENDING + form[-size:] for size in range(1, LONGEST_ENDING + 1))]
        names += [f"<{tag}>", f"<{tag.partition('.')[0]}>"]
        if tag.startswith("verb"):
            names += [lemma, ENDING + lemma[-LONGEST_ENDING:]]
        return frozenset().union(*[self._sets_of.get(name, ()) for name in names])


@lru_cache(16)
def word_kinds_of(lexicon: Lexicon) -> PlacementSets:
    """The word kinds of a lexicon, indexed once."""
    return PlacementSets(lexicon)


class TaggedDerivation(NamedTuple):
    """A full derivation, with what the tagger made of its words."""

    derivation: Derivation
    scored: Scored
    tags: list[str]  # the model's word classes
    word_kinds: PlacementSets
    cost: float  # how far the derivation is from what the tagger expected


class CueSite:
    """One negation word, and what stands around it.

    `own`, `before` and `after` are the kinds of the cue and of its two neighbours.
    """

    def __init__(self, sentence: TaggedDerivation, number: int, form: str) -> None:
        """`number` is the cue's place among the leaves, and `form` its negating word."""
        self._derivation, self._scored, self._tags, self._word_kinds, self._cost = sentence
        self._number = number
        (self.tree,), self.words = self._derivation.pieces, self._derivation.leaves
        self.cue = self.words[number]
        self.form, self.own = form, self._word_kinds.of(form)
        self.before, self.after = self.neighbour(-1), self.neighbour(1)
        self.phrases = self.phrases_around(self.cue)

    def kinds(self, word: Leaf) -> Kinds:
        """A word's kinds. Its tag is the tagger's own, whatever category the grammar gave it."""
        if len(word.entry.words) > 1 and word.category.modifier:
            return self._word_kinds.of(word.entry.words[0])  # een paar is no noun
        if len(word.entry.words) > 1 and word.category.is_atomic and atom_of(word) == "adv":
            return self._word_kinds.of(word.lemma, "ADV")  # naar eigen zeggen is no preposition
        words = self._scored.words
        tag = self._tags[self._scored.tags[words.places.index(word.head)]]
        return self._word_kinds.of(words.folded[word.head], tag, word.lemma)

    def head_kinds(self, phrase: Node) -> Kinds:
        """The kinds of a phrase's head word."""
        return self.kinds(head_word(phrase))

    def opening_kinds(self, phrase: Node) -> Kinds:
        """The kinds of a phrase's first word."""
        while isinstance(phrase, Branch):
            phrase = phrase.left
        return self.kinds(phrase)

    def has(self, kind: str, words: Iterable[Leaf]) -> bool:
        """Whether one of these words is of this kind."""
        return any(kind in self.kinds(word) for word in words)

    def word(self, distance: int) -> Leaf | None:
        """The word so far after the cue, or before it. None if punctuation is on its near side."""
        number = self._number + distance
        if not 0 <= number < len(self.words):
            return None
        word = self.words[number]
        if distance > 0:
            return word if _are_adjacent(self.words[number - 1], word) else None
        return word if _are_adjacent(word, self.words[number + 1]) else None

    def neighbour(self, distance: int) -> Kinds:
        """The kinds of that word."""
        word = self.word(distance)
        return self.kinds(word) if word else PAUSE

    @property
    def earlier_words(self) -> tuple[Leaf, ...]:
        return self.words[: self._number]

    @property
    def later_words(self) -> tuple[Leaf, ...]:
        return self.words[self._number + 1 :]

    def phrases_around(self, word: Leaf) -> list[Branch]:
        """The phrases that hold a word, from the smallest to the whole."""
        found, phrase = [], self.tree
        while type(phrase) is Branch:
            found.append(phrase)
            phrase = phrase.left if phrase.left.tokens & word.tokens else phrase.right
        found.reverse()
        return found

    def role_of(self, word: Leaf) -> str:
        """The role of the largest phrase that a word heads."""
        phrases = self.phrases_around(word)
        return next((phrase.step.role for phrase in phrases if phrase.head != word.head), "")

    def is_time(self, word: Leaf) -> bool:
        """Whether a noun names a time or a measure, so that its phrase may be an adverbial."""
        form = self._scored.words.folded[word.head]
        return bool(self._word_kinds.head_sets.of(form, word.lemma, word.tag))

    def is_listed_noun(self, word: Leaf) -> bool:
        """Whether the lexicon knows a noun of this form, whatever the tagger says."""
        return self._scored.words.folded[word.head] in self._word_kinds.nouns

    def is_capitalised(self, word: Leaf) -> bool:
        return self._scored.words.tokens[word.head].text[0].isupper()

    @property
    def is_exclaimed(self) -> bool:
        return self._scored.words.folded[-1] == "!"

    @property
    def is_asked(self) -> bool:
        return self._scored.words.folded[-1] == "?"

    @property
    def is_contrasted(self) -> bool:
        """Whether the cue corrects a phrase, as in *niet Jan maar Piet* and *Piet, niet Jan*."""
        is_second = "pause" in self.before and self._number > 0
        return is_second or "coordinator" in self.before or self.has("but", self.later_words)

    def strain(self) -> float:
        """What the tagger holds against the derivation. Its head for *niet* does not count."""
        head = heads_of(self._derivation).get(self.cue.head)
        if head is None or "adverb" not in self.own:
            return self._cost
        return self._cost - self._scored.arc_cost(self.cue.head, head)


def atom_of(phrase: Node) -> str:
    """What a phrase yields, such as `np`."""
    return phrase.category.atom.name


def is_verb_second(clause: Node) -> bool:
    """Whether this is a clause whose finite verb is first or second, or a part of one."""
    atom = clause.category.atom
    return atom.name == "s" and not atom.has("sub")


def is_parted(phrase: Branch) -> bool:
    """Whether punctuation stands between the two halves of a phrase."""
    return not _are_adjacent(phrase.left, phrase.right)


def _are_adjacent(left: Node, right: Node) -> bool:
    return last_token(left.tokens) + 1 == first_token(right.tokens)


def any_of(kinds: Kinds, *wanted: str) -> bool:
    """Whether a word with these kinds is of one of the wanted ones."""
    return not kinds.isdisjoint(wanted)
