"""Negation in a coordination: niet X maar Y, and lists with noch."""

from collections.abc import Container, Iterator

from cgneg.logic import operators as op
from cgneg.logic.terms import App, Const, Term, subterms
from cgneg.meaning.storage import is_call, position_of
from cgneg.parsing.derivations import Branch, Derivation, Leaf, Node, nodes

_PLAIN = op.NOT, op.NOT_THIS, op.NOT_SO


def contrasts(derivation: Derivation, buts: Container[str]) -> Iterator[tuple[Leaf, Node]]:
    """A negation right before X maar Y denies X alone, wherever it combined: each with its X."""
    after = {leaf.head for leaf in derivation.leaves if leaf.lemma in buts}
    cues = {x.tokens.bit_length(): x for x in derivation.leaves if _is_plain(x)} if after else {}
    for node in (node for piece in derivation.pieces if cues for node in nodes(piece)):
        if isinstance(node, Branch) and node.step.role == "conj":
            cue = cues.get(position_of(node.tokens) - 1)
            if cue and position_of(node.right.tokens) - 1 in after and cue not in derivation.pieces:
                del cues[cue.tokens.bit_length()]
                yield cue, node.left


def _is_plain(leaf: Leaf) -> bool:
    parts = subterms(leaf.entry.term) if leaf.entry.term and leaf.category.modifier else ()
    names = [part.name for part in parts if isinstance(part, Const)]
    return len(names) == 1 and names[0] in _PLAIN


def flattened(term: Term) -> Term:
    """Noch A noch B noch C denies one disjunction, not a disjunction with a denial in it."""
    if not _is_list(term):
        return term
    assert isinstance(term, App) and isinstance(either := term.args[0], App)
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
