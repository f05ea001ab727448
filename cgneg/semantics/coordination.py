"""Negation in a coordination: niet X maar Y, and lists with noch."""

from collections.abc import Container, Iterator

from cgneg.logic import operators as op
from cgneg.logic.terms import App, Const, Term, subterms
from cgneg.parsing.derivations import Branch, Derivation, Leaf, Node, nodes
from cgneg.semantics.scope.storage import is_call, position_of

_PLAIN = op.NOT, op.NOT_THIS, op.NOT_SO


def contrasts(derivation: Derivation, buts: Container[str]) -> Iterator[tuple[Leaf, Node]]:
    """Each cue that denies one side of a maar, wherever it combined, with that side.

    It is X in niet X maar Y, and the second of two verbs in zij zingt maar danst niet.
    """
    starts = {leaf.head + 1 for leaf in derivation.leaves if leaf.lemma in buts}
    plain = (x for x in derivation.leaves if starts and _is_plain(x) and x not in derivation.pieces)
    cues = {leaf.tokens.bit_length(): leaf for leaf in plain}  # by position, from 1
    for node in (node for piece in derivation.pieces if cues for node in nodes(piece)):
        if not (isinstance(node, Branch) and isinstance(node.right, Branch)):
            continue
        if node.step.role == "conj" and position_of(node.right.tokens) in starts:
            second = node.right.right
            if cue := cues.pop(position_of(node.tokens) - 1, None):
                yield cue, node.left
            elif node.category.atom.name == second.category.atom.name == "s":
                cue = cues.pop(node.tokens.bit_length() + 1, None)
                yield from [(cue, second)] if cue else []


def _is_plain(leaf: Leaf) -> bool:
    parts = subterms(leaf.entry.term) if leaf.entry.term and leaf.category.modifier else ()
    names = [part.name for part in parts if isinstance(part, Const)]
    return len(names) == 1 and names[0] in _PLAIN


def flattened(term: Term) -> Term:
    """Noch A noch B noch C denies one disjunction, not a disjunction with a denial in it."""
    if not _is_list(term):
        return term
    assert isinstance(term, App)
    either = term.args[0]
    assert isinstance(either, App)
    return App(term.head, (App(either.head, tuple(map(_affirmed, either.args))),))


def _is_list(term: Term) -> bool:
    match term:
        case App(Const(op.NOT | op.NOT_THIS, _, cue), (App(Const("∨" | op.EITHER, _, tokens)),)):
            return cue == tokens
    return False


def _affirmed(term: Term) -> Term:
    if isinstance(term, App) and is_call(term, op.CLAUSE, op.CONJUNCT, op.SHARED):
        return App(term.head, (*term.args[:-1], _affirmed(term.args[-1])))
    return term.args[0] if isinstance(term, App) and _is_list(term) else term
