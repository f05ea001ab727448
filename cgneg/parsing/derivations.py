"""Derivations: binary trees over the words of a sentence. Punctuation is not in them."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Union, final

from cgneg.lexicon.entries import Entry, Root
from cgneg.logic.categories import Category
from cgneg.logic.token_sets import TokenSet
from cgneg.parsing.rules import Step
from cgneg.values import Frozen, kept_property

if TYPE_CHECKING:
    from cgneg.logic.lambek.deductions import Deduction

Node = Union["Leaf", "Branch"]


@final
class Leaf(Frozen, frozen=True, gc=False):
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
        return self.category.is_verbal


@final
class Branch(Frozen, frozen=True):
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
    return Branch(category, head, left.tokens | right.tokens, step, left, right)


class Derivation(Frozen, frozen=True, dict=True):
    """One tree that is a sentence by `root`, or else fragments."""

    pieces: tuple[Node, ...] = ()
    leaves: tuple[Leaf, ...] = ()
    root: Root | None = None
    root_shifts: tuple[int, ...] = ()  # those that make the tree's category the root's
    strays: tuple[tuple[Leaf, Leaf], ...] = ()  # each lone negation among them, and its verb
    proof: "Deduction | None" = None  # in the Lambek calculus; the tree then has just its words
    has_misplaced_cue: bool = False  # the one piece would be a sentence, but for that

    @kept_property
    def _branches(self) -> list[Branch]:
        found = [piece for piece in self.pieces if type(piece) is Branch]
        for node in found:
            if type(node.left) is Branch:
                found.append(node.left)
            if type(node.right) is Branch:
                found.append(node.right)
        return found


def nodes(node: Node) -> Iterator[Node]:
    """All nodes of a tree: parents before children, left before right."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if type(node) is Branch:
            waiting += node.right, node.left


def branches(derivation: Derivation) -> Sequence[Branch]:
    """All branches of a derivation's pieces, parents before children."""
    return derivation._branches


def leaves(*pieces: Node) -> tuple[Leaf, ...]:
    """The leaves of some trees, from left to right."""
    return tuple(node for piece in pieces for node in nodes(piece) if type(node) is Leaf)


def head_word(phrase: Node) -> Leaf:
    """The leaf that heads a phrase."""
    while type(phrase) is Branch:
        phrase = phrase.left if phrase.step.head_left else phrase.right
    return phrase


def heads_of(derivation: Derivation) -> dict[int, int]:
    """For the head word of each phrase, that of the phrase that it joins."""
    return {branch.dependent.head: branch.head for branch in branches(derivation)}
