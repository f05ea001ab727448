"""Who depends on whom in a derivation. An argument goes to the word whose slot it fills."""

from typing import NamedTuple

from cgneg.parsing.derivations import Derivation, Leaf, Node

ROOT = -1
EXTRAPOSED, FILLER, FLAT, FRONT = "extra", "wh", "flat", "front"

Owner = tuple[int, str]  # the word that has a slot, and the slot's label
_Wants = tuple[tuple[Owner, ...], tuple[Owner, ...], tuple[Owner, ...]]  # right, left, gap
_NOTHING: _Wants = (), (), ()


class Dependencies(NamedTuple):
    """All by token. A punctuation mark hangs under the phrase that it sets off."""

    heads: list[int]
    roles: list[str]
    leaves: list[Leaf | None]
    fronted: set[int]
    gaps: dict[int, Owner]  # the slot that each relativiser or question word stands for
    linked: list[tuple[Node, int]]  # each extraposed phrase that has a noun, and that noun

    def atoms(self) -> list[str]:
        """What each word's category yields; nothing for a modifier or a punctuation mark."""
        return [x.category.atom.name if x and not x.category.modifies else "" for x in self.leaves]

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


def dependencies(derivation: Derivation, size: int) -> Dependencies:
    found = Dependencies([ROOT] * size, ["punct"] * size, [None] * size, set(), {}, [])
    heads, roles = found.heads, found.roles
    extraposed: list[Node] = []

    def wants(node: Node) -> _Wants:
        if isinstance(node, Leaf):
            category, word = node.category, node.head
            if node.tokens != 1 << word:
                for i in range(
                    node.tokens.bit_length() - len(node.entry.words), node.tokens.bit_length()
                ):
                    heads[i], roles[i], found.leaves[i] = word, FLAT, node
            found.leaves[word] = node
            if category.is_atomic or category.modifies:
                return _NOTHING
            right = tuple([(word, slot.label) for slot in category.right])
            left = tuple([(word, slot.label) for slot in category.left]) if category.left else ()
            return right, left, ((word, category.gap.label),) if category.gap else ()

        step, first, second = node.step, wants(node.left), wants(node.right)
        own, other = (first, second) if step.forward else (second, first)
        dependent = (node.right if step.head_left else node.left).head
        heads[dependent], roles[dependent] = node.head, step.role
        mark, later = node.left.tokens.bit_length(), node.right.tokens
        while later >> mark and not later >> mark & 1:
            heads[mark], mark = dependent, mark + 1
        fills_gap = other[2] and step.slot.category.gap and step.schema is None
        if step.forward != step.head_left:
            if step.role == FRONT:
                found.fronted.add(dependent)
                heads[dependent], roles[dependent] = (
                    other[2][0] if fills_gap else (node.head, "mod")
                )
            elif step.role == EXTRAPOSED and node.dependent.category.atom.name in ("rel", "pp"):
                extraposed.append(node.dependent)
            return _NOTHING if fills_gap else other
        if fills_gap:
            found.gaps[node.head] = other[2][0]
        taken = own[not step.forward]
        if not taken:
            return _NOTHING
        heads[dependent] = taken[0][0]
        right, left = (own[0][1:], own[1]) if step.forward else (own[0], own[1][1:])
        extra = step.passed
        return (
            other[0][: extra[0]] + right,
            other[1][: extra[1]] + left,
            own[2] + other[2][: extra[2]],
        )

    strays = [cue for cue, _ in derivation.strays]
    sizes = {
        piece.head: piece.tokens.bit_count() * (piece not in strays) for piece in derivation.pieces
    }
    top = max(sizes, key=sizes.__getitem__, default=ROOT)
    for piece in derivation.pieces:
        wants(piece)
        heads[piece.head], roles[piece.head] = (
            (ROOT, "root") if piece.head == top else (top, "glue")
        )
    for cue, verb in derivation.strays:
        heads[cue.head], roles[cue.head] = verb.head, "mod"
    nouns = [(phrase, _antecedent(phrase, found)) for phrase in extraposed]
    found.linked.extend((phrase, noun) for phrase, noun in nouns if noun is not None)
    for phrase, noun in found.linked:
        heads[phrase.head], roles[phrase.head] = noun, "mod"
    for i in range(size):
        if heads[i] == ROOT and roles[i] == "punct":
            heads[i] = top
    return found


def _antecedent(phrase: Node, tree: Dependencies) -> int | None:
    """The noun that an extraposed relative clause or pp belongs to: best, the last argument."""
    heads, roles, verb = tree.heads, tree.roles, tree.heads[phrase.head]
    while roles[verb] == "vc":
        verb = heads[verb]

    def is_inside(i: int) -> bool:
        return i == verb or (i != ROOT and roles[i] != FILLER and is_inside(heads[i]))

    nouns = [
        (leaf.category.atom.name == "n", roles[i] in ("su", "obj", "iobj", "pred"), i)
        for i, leaf in enumerate(tree.leaves[: phrase.head])
        if leaf and leaf.category.is_atomic and leaf.category.atom.name in ("n", "np")
        if leaf.head == i and not phrase.tokens >> i & 1 and is_inside(i)
    ]
    return max(nouns)[-1] if nouns else None
