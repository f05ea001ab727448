"""What a piece of a failed parse wants beside it, and why its neighbour will not do."""

from enum import IntEnum
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.display.terminal import words
from cgneg.logic.categories import SCHEMA, Atom, Category, Slot, unify, unify_atoms
from cgneg.logic.token_sets import (
    contains,
    first_token,
    last_token,
    members,
    token_range,
    union,
)
from cgneg.parsing.derivations import Leaf, Node, nodes

MAX_REASONS = 3  # for each piece


class _Distance(IntEnum):
    """How far a neighbour is from what is wanted."""

    WRONG_FEATURE = 0
    UNFINISHED = 1  # it gives the right atom, but still wants arguments
    OTHER = 2


class _Miss(NamedTuple):
    distance: _Distance
    reason: str


def missing_arguments(piece: Node, analysis: Analysis) -> list[str]:
    """The nearest misses of a piece, as in: “ziet” wants np on its right, but “snel” is adv."""
    found: dict[str, _Distance] = {}
    for side in ("right", "left"):
        neighbours = _neighbours(piece, side, analysis)
        for category in _categories(piece, analysis):
            slots = category.right if side == "right" else category.left
            if slots and (miss := _nearest_miss(slots[0], neighbours, analysis)):
                wish = f"“{text_of(piece, analysis)}” wants {slots[0].category} on its {side}"
                found[f"{wish}, but {miss.reason}"] = miss.distance
    nearest = min(found.values(), default=_Distance.OTHER)
    return [reason for reason, distance in found.items() if distance == nearest][:MAX_REASONS]


def has_no_category(node: Node, analysis: Analysis) -> bool:
    """Whether this is a word with no entry, and with no model to guess one."""
    return isinstance(node, Leaf) and not (node.entry.words or analysis.grammar.search)


def text_of(node: Node, analysis: Analysis) -> str:
    """A phrase as it is written, or just its words if other words stand inside it."""
    first, last = first_token(node.tokens), last_token(node.tokens)
    heads = (leaf.head for leaf in analysis.derivation.leaves)
    if any(first < head < last and not contains(node.tokens, head) for head in heads):
        return words([analysis.tokens[i] for i in members(node.tokens)])
    return analysis.text[analysis.tokens[first].start : analysis.tokens[last].end]


def _categories(piece: Node, analysis: Analysis) -> list[Category]:
    """A piece's category, and for a word on its own all its written categories too."""
    if not (isinstance(piece, Leaf) and len(piece.entry.words) == 1):
        return [piece.category]
    entries = analysis.grammar.lookup.entries(piece.entry.words[0])
    return [piece.category, *(entry.category for entry in entries if len(entry.words) == 1)]


def _neighbours(piece: Node, side: str, analysis: Analysis) -> list[Node]:
    """The phrases that touch a piece on one side, the largest first."""
    spoken = union(leaf.tokens for leaf in analysis.derivation.leaves)
    phrases = (node for other in analysis.derivation.pieces for node in nodes(other))
    if side == "right":
        following = first_token(spoken & ~token_range(0, last_token(piece.tokens) + 1))
        return [node for node in phrases if first_token(node.tokens) == following]
    previous = last_token(spoken & token_range(0, first_token(piece.tokens)))
    return [node for node in phrases if last_token(node.tokens) == previous]


def _nearest_miss(slot: Slot, neighbours: list[Node], analysis: Analysis) -> _Miss | None:
    """The neighbour that comes nearest to filling a slot, or None if one does fill it."""
    misses = []
    for node in neighbours:
        miss = _miss(slot, node, analysis)
        if miss is None:
            return None
        misses.append(miss)
    nothing = _Miss(_Distance.OTHER, "nothing stands there")
    return min(misses, key=lambda miss: miss.distance, default=nothing)


def _miss(slot: Slot, node: Node, analysis: Analysis) -> _Miss | None:
    """Why a phrase cannot fill a slot, or None if it can."""
    quoted, wanted = f"“{text_of(node, analysis)}”", slot.category.atom
    if has_no_category(node, analysis):
        return _Miss(_Distance.OTHER, f"{quoted} is unknown")
    shifted = (way.category for way in analysis.grammar.rules.as_argument(node.category))
    alike = [c for c in shifted if wanted.name in (c.atom.name, SCHEMA) and not c.modifies]
    if any(_fits(slot, category) for category in alike):
        if node in analysis.derivation.pieces:
            return None
        return _Miss(_Distance.OTHER, f"{quoted} is part of another phrase")
    reason = f"{quoted} is {node.category}"
    if node.category not in alike:
        return _Miss(_Distance.OTHER, reason)
    if clash := _clash(wanted, node.category.atom):
        return _Miss(_Distance.WRONG_FEATURE, f"{reason}: {clash}")
    return _Miss(_Distance.UNFINISHED, reason)


def _fits(slot: Slot, category: Category) -> bool:
    if slot.category.atom.name == SCHEMA:
        return True
    if slot.composes:
        return unify_atoms(slot.category.atom, category.atom, {}, {})
    return unify(slot.category, category, {}, {})


def _clash(wanted: Atom, found: Atom) -> str:
    """The features in which two atoms differ, as in: its number is sg, not pl."""
    own = dict(found.features)
    return "; ".join(
        f"its {name or 'feature'} is {'|'.join(own[name])}, not {'|'.join(values)}"
        for name, values in wanted.features
        if not unify_atoms(Atom(found.name, ((name, values),)), found, {}, {})
    )
