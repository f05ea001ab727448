"""Who depends on whom in a derivation. An argument goes to the word whose slot it fills."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from msgspec.structs import astuple

from cgneg.logic.token_sets import contains, count_tokens, first_token, last_token, members
from cgneg.parsing.derivations import Branch, Derivation, Leaf, Node
from cgneg.values import Frozen

ROOT = -1
EXTRAPOSED, FILLER, FLAT, FRONT = "extra", "wh", "flat", "front"
_KEPT = "dependencies"
_MOVED = (FRONT, EXTRAPOSED)
_ARGUMENTS = ("su", "obj", "iobj", "pred")

Owner = tuple[int, str]  # the word that has a slot, and the slot's label


class Dependencies(Frozen, frozen=True):
    """The first three are by token. A punctuation mark hangs under the phrase that it sets off."""

    heads: tuple[int, ...]
    roles: tuple[str, ...]
    leaves: tuple[Leaf | None, ...]
    fronted: frozenset[int]  # the heads of phrases that were moved to the front of their clause
    gaps: Mapping[int, Owner]  # the slot that each relativiser or question word stands for
    linked: tuple[tuple[Node, int], ...]  # each extraposed phrase that has a noun, and that noun

    def __reduce__(self) -> tuple[Any, ...]:
        """A read-only mapping cannot be pickled as it is."""
        return _frozen, astuple(self._replace(gaps=dict(self.gaps)))

    def atoms(self) -> list[str]:
        """What each word's category yields; nothing for a modifier or a punctuation mark."""
        return [
            leaf.category.atom.name if leaf and not leaf.category.modifies else ""
            for leaf in self.leaves
        ]

    def clause_of(self, token: int) -> int:
        """The word that heads the smallest clause around a token.

        That is the nearest verb at or above it, and of a verb cluster the top one. A later
        conjunct, and a sentence that is joined on, is a clause even if it has no verb.
        """
        while self.heads[token] != ROOT and self.roles[token] not in ("glue", "conj"):
            leaf = self.leaves[token]
            if leaf and leaf.is_verb and self.roles[token] not in ("vc", "cc"):
                break
            token = self.heads[token]
        return token


def dependents_of(head: int, heads: Sequence[int]) -> list[int]:
    """The tokens that have this head, in order. A sequence finds them quicker than a loop does."""
    found, at = [], -1
    for _ in range(heads.count(head)):
        found.append(at := heads.index(head, at + 1))
    return found


def _frozen(*fields: Any) -> Dependencies:
    tree = Dependencies(*fields)
    return tree._replace(gaps=MappingProxyType(tree.gaps))


def dependencies(derivation: Derivation, size: int) -> Dependencies:
    """The dependencies in a derivation of a sentence with `size` tokens.

    Of fragments, the longest is the root, and the others hang under it as `glue`.
    """
    if not derivation.pieces:
        return _read_off(derivation, size)
    kept = derivation.__dict__  # on the derivation, as a cached property would be
    if _KEPT not in kept:
        kept[_KEPT] = _read_off(derivation, size)
    tree: Dependencies = kept[_KEPT]
    return tree


def _read_off(derivation: Derivation, size: int) -> Dependencies:
    walk = _Walk(size)
    top = _longest_piece(derivation)
    for piece in derivation.pieces:
        walk.visit(piece)
        walk.attach(piece.head, *((ROOT, "root") if piece.head == top else (top, "glue")))
    for cue, verb in derivation.strays:
        walk.attach(cue.head, verb.head, "mod")
    nouns = [(phrase, walk.antecedent(phrase)) for phrase in walk.extraposed]
    linked = tuple([(phrase, noun) for phrase, noun in nouns if noun is not None])
    for phrase, noun in linked:
        walk.attach(phrase.head, noun, "mod")
    for mark in [token for token, leaf in enumerate(walk.leaves) if leaf is None]:
        walk.heads[mark] = _set_off_by(mark, derivation, top)
    return Dependencies(
        tuple(walk.heads),
        tuple(walk.roles),
        tuple(walk.leaves),
        frozenset(walk.fronted),
        MappingProxyType(walk.gaps),
        linked,
    )


def _set_off_by(mark: int, derivation: Derivation, top: int) -> int:
    """The dependent one of the two phrases that meet at a punctuation mark, or else `top`."""
    for node in derivation.pieces:
        if not first_token(node.tokens) < mark < last_token(node.tokens):
            continue
        while type(node) is Branch:
            if last_token(node.left.tokens) > mark:
                node = node.left
            elif first_token(node.right.tokens) < mark:
                node = node.right
            else:
                return node.dependent.head
    return top


def _longest_piece(derivation: Derivation) -> int:
    """The head of the longest piece. A stray negation counts as empty."""
    if len(derivation.pieces) == 1:
        return derivation.pieces[0].head
    strays = {cue.head for cue, _ in derivation.strays}
    sizes = {
        piece.head: 0 if piece.head in strays else count_tokens(piece.tokens)
        for piece in derivation.pieces
    }
    return max(sizes, key=sizes.__getitem__, default=ROOT)


# The words that own a phrase's open slots, on its right and on its left; and its gap's owner.
# It is a plain tuple, and always unpacked, since one is made for each node of each derivation.
_OpenSlots = tuple[tuple[int, ...], tuple[int, ...], tuple[Owner, ...]]
_NO_SLOTS: _OpenSlots = (), (), ()


class _Walk:
    """The dependencies found so far, on the way up from the leaves."""

    def __init__(self, size: int) -> None:
        self.heads, self.roles = [ROOT] * size, ["punct"] * size
        self.leaves: list[Leaf | None] = [None] * size
        self.fronted: set[int] = set()
        self.gaps: dict[int, Owner] = {}
        self.extraposed: list[Node] = []

    def attach(self, token: int, head: int, role: str) -> None:
        self.heads[token], self.roles[token] = head, role

    def visit(self, node: Node) -> _OpenSlots:
        """Attach all words of a phrase but its head. Returns the slots that are still open."""
        if type(node) is Leaf:
            return self._visit_leaf(node)
        step, left, right = node.step, self.visit(node.left), self.visit(node.right)
        functor, argument = (left, right) if step.forward else (right, left)
        dependent = node.right.head if step.head_left else node.left.head
        self.heads[dependent], self.roles[dependent] = node.head, step.role

        _, _, gaps = argument
        filled = gaps[0] if gaps and step.slot.category.gap and step.schema is None else None
        if step.is_adjunct:
            if step.role in _MOVED:
                self._note_movement(node, filled)
            return _NO_SLOTS if filled else argument
        if filled:
            self.gaps[node.head] = filled
        return self._fill_slot(node, dependent, functor, argument)

    def _visit_leaf(self, leaf: Leaf) -> _OpenSlots:
        category, word = leaf.category, leaf.head
        self.leaves[word] = leaf
        if count_tokens(leaf.tokens) > 1:
            for token in members(leaf.tokens):
                self.heads[token], self.roles[token], self.leaves[token] = word, FLAT, leaf
        if category.is_atomic or category.modifies:
            return _NO_SLOTS
        gap = ((word, category.gap.label),) if category.gap else ()
        return (word,) * len(category.right), (word,) * len(category.left), gap

    def _note_movement(self, node: Branch, filled: Owner | None) -> None:
        """A fronted phrase goes to the gap that it fills. An extraposed one waits for its noun."""
        if node.step.role == FRONT:
            self.fronted.add(node.dependent.head)
            self.attach(node.dependent.head, *(filled or (node.head, "mod")))
        elif node.step.role == EXTRAPOSED and node.dependent.category.atom.name in ("rel", "pp"):
            self.extraposed.append(node.dependent)

    def _fill_slot(
        self, node: Branch, dependent: int, functor: _OpenSlots, argument: _OpenSlots
    ) -> _OpenSlots:
        """Hang an argument under the slot's owner, which after composition is not the head."""
        right, left, gap = functor
        side = right if node.step.forward else left
        if not side:
            return _NO_SLOTS
        self.heads[dependent] = side[0]
        right, left = (right[1:], left) if node.step.forward else (right, left[1:])
        if argument is _NO_SLOTS:
            return right, left, gap
        its_right, its_left, its_gap = argument
        passed = node.step.passed
        return (
            its_right[: passed.right] + right,
            its_left[: passed.left] + left,
            gap + its_gap[: passed.gap],
        )

    def antecedent(self, phrase: Node) -> int | None:
        """The noun that an extraposed relative clause or pp belongs to.

        It stands earlier in the clause. Best is a common noun, then an argument, then the last.
        """
        verb = self.heads[phrase.head]
        while self.roles[verb] == "vc":
            verb = self.heads[verb]
        merits = {
            token: (leaf.category.atom.name == "n", self.roles[token] in _ARGUMENTS, token)
            for token, leaf in enumerate(self.leaves[: phrase.head])
            if leaf and leaf.head == token and _is_noun(leaf)
            if not contains(phrase.tokens, token) and self._is_in_clause(token, verb)
        }
        return max(merits, key=merits.__getitem__, default=None)

    def _is_in_clause(self, token: int, verb: int) -> bool:
        """Whether a token is under a verb, and not inside a relative clause or question there."""
        while token not in (verb, ROOT) and self.roles[token] != FILLER:
            token = self.heads[token]
        return token == verb


def _is_noun(leaf: Leaf) -> bool:
    return leaf.category.is_atomic and leaf.category.atom.name in ("n", "np")
