"""Mending what the guidelines of Universal Dependencies forbid.

The tagger gives the parts of speech and the grammar gives the relations, so the two may clash.
The rules are those that the official validator checks at its third level.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cgneg.parsing.dependencies import ROOT

# For a relation: the parts of speech that it may have. The first replaces any other.
_PARTS = {
    "det": ("DET", "PRON"),
    "nummod": ("NUM", "NOUN", "SYM"),
    "advmod": ("ADV", "ADJ", "CCONJ", "DET", "PART", "SYM"),
    "expl": ("PRON", "DET", "PART"),
    "case": ("ADP", "ADV", "NOUN", "VERB", "CCONJ", "SCONJ", "PART", "INTJ", "SYM", "X"),
    "mark": ("SCONJ", "ADP", "ADV", "VERB", "CCONJ", "PART", "SYM", "X"),
    "cc": ("CCONJ", "ADP", "ADV", "SCONJ", "PART", "SYM", "X"),
}
# Where the part of speech is the surer of the two, the relation gives way.
_BETTER_RELATION = {
    ("advmod", "VERB"): "advcl",
    ("advmod", "AUX"): "advcl",
    ("advmod", "INTJ"): "discourse",
    ("det", "ADJ"): "amod",
    ("det", "NUM"): "nummod",
}
# For a function word: the relations of the dependents that it may have.
_ANY = ("fixed", "conj", "punct")
_DEPENDENTS = {
    "case": (*_ANY, "cc", "advmod", "obl"),
    "mark": (*_ANY, "cc", "advmod", "obl"),
    "aux": (*_ANY, "cc"),
    "cop": (*_ANY, "cc"),
    "det": (*_ANY, "cc", "advmod", "obl", "det", "case", "flat", "compound", "parataxis"),
    "cc": _ANY,
    "fixed": ("conj", "punct"),
}
_PHRASE_PARTS = ("flat", "fixed")
_SUBJECTS = ("nsubj", "csubj")
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "dislocated", "expl", "nmod")


class UniversalWord(NamedTuple):
    head: int  # a token's index, or ROOT
    relation: str
    part: str  # of speech

    @property
    def kind(self) -> str:
        """The relation without its subtype."""
        return self.relation.partition(":")[0]


Tree = list[UniversalWord]


def well_formed(words: Tree) -> Tree:
    """The tree with each breach of the guidelines mended."""
    words = _with_first_words_as_heads(words)
    words = [_rightward(i, word) for i, word in enumerate(words)]
    words = [_consistent(i, words) for i in range(len(words))]
    words = [_off_function_words(word, words) for word in words]
    words = [_without_rival(i, words) for i in range(len(words))]
    words = [_nominal_under_noun(word, words) for word in words]
    return _with_projective_punctuation(words)


def _dependents(head: int, words: Tree, *kinds: str) -> list[int]:
    return [i for i, word in enumerate(words) if word.head == head and word.kind in kinds]


def _with_first_words_as_heads(words: Tree) -> Tree:
    """Make the first word of each name or fixed expression its head."""
    first_words: dict[int, int] = {}
    for i, word in enumerate(words):
        if word.relation in _PHRASE_PARTS and i < word.head:
            first_words.setdefault(word.head, i)
    turned = [word._replace(head=first_words.get(word.head, word.head)) for word in words]
    for head, first in first_words.items():
        turned[first] = turned[head]._replace(part=words[first].part)
        turned[head] = words[head]._replace(head=first, relation=words[first].relation)
    return turned


def _rightward(i: int, word: UniversalWord) -> UniversalWord:
    """A conjunct or an apposition follows its head. One that does not is loosely joined."""
    is_backward = word.relation in ("conj", "appos") and i < word.head
    return word._replace(relation="parataxis") if is_backward else word


def _consistent(i: int, words: Tree) -> UniversalWord:
    """The word with a part of speech and a relation that go together."""
    word = words[i]
    if word.part == "PUNCT":
        return word if word.relation == "punct" else word._replace(part="SYM")
    if word.relation == "fixed":
        return word._replace(relation="flat") if _has_name(word.head, words) else word
    allowed = _PARTS.get(word.kind, (word.part,))
    if word.relation == "advmod" and word.part == "ADP" and _dependents(i, words, "fixed"):
        return word._replace(relation="obl")  # a prepositional phrase that is one expression
    if relation := _BETTER_RELATION.get((word.relation, word.part)):
        return word._replace(relation=relation)
    return word if word.part in allowed else word._replace(part=allowed[0])


def _has_name(head: int, words: Tree) -> bool:
    """Whether the fixed expression with this head holds a proper name."""
    return any(words[i].part == "PROPN" for i in (head, *_dependents(head, words, "fixed")))


def _off_function_words(word: UniversalWord, words: Tree) -> UniversalWord:
    """Move a word up until its head is one that may have such a dependent."""
    head = word.head
    while head != ROOT and word.kind not in _DEPENDENTS.get(words[head].kind, (word.kind,)):
        head = words[head].head
    return word if head == word.head else word._replace(head=head)


def _without_rival(i: int, words: Tree) -> UniversalWord:
    """A verb has one subject and one object. Of two, the last one stays what it is."""
    word = words[i]
    if word.kind in _SUBJECTS and i != _dependents(word.head, words, *_SUBJECTS)[-1]:
        return word._replace(relation=f"{word.kind}:outer")
    if word.kind == "obj" and i != _dependents(word.head, words, "obj")[-1]:
        return word._replace(relation="iobj")
    return word


def _nominal_under_noun(word: UniversalWord, words: Tree) -> UniversalWord:
    """Only a predicate has an `obl`. Under a noun that is none, it is an `nmod`."""
    if word.kind != "obl":
        return word
    head = words[word.head]
    is_argument = head.part in ("NOUN", "PROPN", "PRON") and head.kind in _ARGUMENTS
    if is_argument and not _dependents(word.head, words, "cop", *_SUBJECTS):
        return word._replace(relation="nmod")
    return word


def _with_projective_punctuation(words: Tree) -> Tree:
    """Hang each punctuation mark whose arc crosses another under the word next to it."""
    content = [i for i, word in enumerate(words) if word.relation != "punct"]
    mended = list(words)
    for i, word in enumerate(words):
        if word.relation == "punct" and any(_crosses(i, word.head, *arc) for arc in _arcs(mended)):
            before = [other for other in content if other < i]
            mended[i] = word._replace(head=before[-1] if before else content[0])
    return mended


def _arcs(words: Tree) -> Iterator[tuple[int, int]]:
    return ((i, word.head) for i, word in enumerate(words))


def _crosses(one: int, its_head: int, other: int, other_head: int) -> bool:
    left, right = (one, its_head) if one < its_head else (its_head, one)
    start, end = (other, other_head) if other < other_head else (other_head, other)
    return left < start < right < end or start < left < end < right
