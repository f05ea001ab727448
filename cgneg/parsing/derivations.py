"""Derivations: binary trees over the words of a sentence. Punctuation is not in them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, Union

from cgneg.lexicon.entries import Entry, Root
from cgneg.logic.categories import Atom, Category
from cgneg.logic.token_sets import TokenSet
from cgneg.parsing.rules import Step

if TYPE_CHECKING:
    from cgneg.logic.lambek.deductions import Deduction

Node = Union["Leaf", "Branch"]


class Leaf(NamedTuple):
    """A word, or the words of one entry, with the category that it has in a derivation."""

    category: Category
    head: int  # a token index
    tokens: TokenSet  # a multiword entry has several
    entry: Entry
    lemma: str
    tag: str = ""  # the tagger's word class
    forms: tuple[str, ...] = ()  # its tokens' standard spelling, if the sentence has another
    only_states: bool = False  # its category is a command's, but its form is not: *Rookt niet*

    @property
    def is_verb(self) -> bool:
        """Whether the word heads a clause or a verb phrase, as against modifying one."""
        result = self.category.result
        is_verbal = isinstance(result, Atom) and result.name in ("s", "vp", "S", "VP")
        return is_verbal and not self.category.modifier


class Branch(NamedTuple):
    """Two neighbouring phrases, joined by a step."""

    category: Category
    head: int
    tokens: TokenSet
    step: Step
    left: Node
    right: Node

    @property
    def functor(self) -> Node:
        return self.left if self.step.forward else self.right

    @property
    def argument(self) -> Node:
        return self.right if self.step.forward else self.left

    @property
    def dependent(self) -> Node:
        return self.right if self.step.head_left else self.left


def branch(category: Category, step: Step, left: Node, right: Node) -> Branch:
    """Join two phrases."""
    head = left.head if step.head_left else right.head
    # This skips the named tuple's own constructor, which is twice as slow.
    return tuple.__new__(Branch, (category, head, left.tokens | right.tokens, step, left, right))


class Derivation(NamedTuple):
    """One tree that is a sentence by `root`, or else fragments."""

    pieces: tuple[Node, ...] = ()
    leaves: tuple[Leaf, ...] = ()
    root: Root | None = None
    root_shifts: tuple[int, ...] = ()  # those that make the tree's category the root's
    strays: tuple[tuple[Leaf, Leaf], ...] = ()  # each lone negation among them, and its verb
    proof: "Deduction | None" = None  # in the Lambek calculus; the tree then has just its words
    has_misplaced_cue: bool = False  # the one piece would be a sentence, but for that


def nodes(node: Node) -> Iterator[Node]:
    """All nodes of a tree: parents before children, left before right."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, Branch):
            waiting += node.right, node.left


def branches(derivation: Derivation) -> list[Branch]:
    """All branches of a derivation's pieces, parents before children."""
    found = list(derivation.pieces)
    for node in found:
        if type(node) is Branch:
            found += node.left, node.right
    return [node for node in found if type(node) is Branch]


def leaves(*pieces: Node) -> tuple[Leaf, ...]:
    """The leaves of some trees, from left to right."""
    return tuple(node for piece in pieces for node in nodes(piece) if isinstance(node, Leaf))


def heads_of(derivation: Derivation) -> dict[int, int]:
    """For the head word of each phrase, that of the phrase that it joins."""
    return {branch.dependent.head: branch.head for branch in branches(derivation)}
