"""Mending what the guidelines of Universal Dependencies forbid.

The tagger gives the parts of speech and the grammar gives the relations, so the two may clash.
The rules are those that the official validator checks at its third level.
"""

from collections.abc import Callable

from cgneg.parsing.dependencies import ROOT
from cgneg.values import Frozen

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


class UniversalWord(Frozen, frozen=True):
    head: int  # a token's index, or ROOT
    kind: str  # the relation without its subtype
    part: str  # of speech
    subtype: str = ""  # of the relation: the pass of nsubj:pass

    @property
    def relation(self) -> str:
        return f"{self.kind}:{self.subtype}" if self.subtype else self.kind

    def being(self, kind: str, subtype: str = "") -> "UniversalWord":
        """The same word in another relation."""
        return UniversalWord(self.head, kind, self.part, subtype)


Tree = list[UniversalWord]


def well_formed(words: Tree) -> Tree:
    """The tree with each breach of the guidelines mended."""
    words = _with_first_words_as_heads(words)
    words = _mended(words, _rightward, "conj", "appos")
    words = [_consistent(i, words) for i in range(len(words))]
    words = _off_function_words(words)
    words = _mended(words, _without_rival, "obj", *_SUBJECTS)
    words = _mended(words, _nominal_under_noun, "obl")
    return _with_projective_punctuation(words)


def _mended(words: Tree, mend: Callable[[int, Tree], UniversalWord], *kinds: str) -> Tree:
    """The tree with `mend` applied to each word whose relation is of one of these kinds."""
    return [mend(i, words) if word.kind in kinds else word for i, word in enumerate(words)]


def _dependents(head: int, words: Tree, *kinds: str) -> list[int]:
    return [i for i, word in enumerate(words) if word.head == head and word.kind in kinds]


def _with_first_words_as_heads(words: Tree) -> Tree:
    """Make the first word of each name or fixed expression its head."""
    first_words: dict[int, int] = {}
    for i, word in enumerate(words):
        if word.kind in _PHRASE_PARTS and i < word.head:
            first_words.setdefault(word.head, i)
    if not first_words:
        return words
    turned = [word._replace(head=first_words.get(word.head, word.head)) for word in words]
    for head, first in first_words.items():
        turned[first] = turned[head]._replace(part=words[first].part)
        turned[head] = words[head].being(words[first].kind)._replace(head=first)
    return turned


def _rightward(i: int, words: Tree) -> UniversalWord:
    """A conjunct or an apposition follows its head. One that does not is loosely joined."""
    return words[i].being("parataxis") if i < words[i].head else words[i]


def _consistent(i: int, words: Tree) -> UniversalWord:
    """The word with a part of speech and a relation that go together."""
    word = words[i]
    if word.part == "PUNCT":
        return word if word.kind == "punct" else word._replace(part="SYM")
    if word.kind == "fixed":
        return word.being("flat") if _has_name(word.head, words) else word
    if word.kind not in _PARTS:
        return word
    allowed = _PARTS[word.kind]
    if word.kind == "advmod" and word.part == "ADP" and _dependents(i, words, "fixed"):
        return word.being("obl")  # a prepositional phrase that is one expression
    if relation := _BETTER_RELATION.get((word.kind, word.part)):
        return word.being(relation)
    return word if word.part in allowed else word._replace(part=allowed[0])


def _has_name(head: int, words: Tree) -> bool:
    """Whether the fixed expression with this head holds a proper name."""
    return any(words[i].part == "PROPN" for i in (head, *_dependents(head, words, "fixed")))


def _off_function_words(words: Tree) -> Tree:
    """Move each word up until its head is one that may have such a dependent."""
    moved = list(words)
    for i, word in enumerate(words):
        head = word.head
        while head != ROOT and words[head].kind in _DEPENDENTS:
            if word.kind in _DEPENDENTS[words[head].kind]:
                break
            head = words[head].head
            moved[i] = word._replace(head=head)
    return moved


def _without_rival(i: int, words: Tree) -> UniversalWord:
    """A verb has one subject and one object. Of two, the last one stays what it is."""
    word = words[i]
    if word.kind in _SUBJECTS and i != _dependents(word.head, words, *_SUBJECTS)[-1]:
        return word.being(word.kind, "outer")
    if word.kind == "obj" and i != _dependents(word.head, words, "obj")[-1]:
        return word.being("iobj")
    return word


def _nominal_under_noun(i: int, words: Tree) -> UniversalWord:
    """Only a predicate has an `obl`. Under a noun that is none, it is an `nmod`."""
    word = words[i]
    head = words[word.head]
    is_argument = head.part in ("NOUN", "PROPN", "PRON") and head.kind in _ARGUMENTS
    if is_argument and not _dependents(word.head, words, "cop", *_SUBJECTS):
        return word.being("nmod")
    return word


def _with_projective_punctuation(words: Tree) -> Tree:
    """Hang each punctuation mark whose arc crosses another under the word next to it."""
    content = [i for i, word in enumerate(words) if word.kind != "punct"]
    mended, heads = list(words), [word.head for word in words]
    for i, word in enumerate(words):
        if word.kind == "punct" and _is_crossed(i, heads):
            before = [other for other in content if other < i]
            heads[i] = before[-1] if before else content[0]
            mended[i] = word._replace(head=heads[i])
    return mended


def _is_crossed(word: int, heads: list[int]) -> bool:
    """Whether some arc has one end within this word's arc, and the other beyond it."""
    left, right = sorted((word, heads[word]))
    within = heads[left + 1 : right]
    if not within:
        return False
    if min(within) < left or max(within) > right:
        return True
    beyond = heads[: max(left, 0)] + heads[right + 1 :]
    return not set(beyond).isdisjoint(range(left + 1, right))
