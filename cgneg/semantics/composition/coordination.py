"""The terms of categories with X, such as `(X\\X)/X`, for each category that X can be.

Such a term is written for sentences: *en* is `λq p.p ∧ q`. For verb phrases it becomes
`λq p x.p(x) ∧ q(x)`, and for noun phrases `λy x.@and(x, y)`.
"""

from functools import cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.categories import Category, semantic_type
from cgneg.logic.evaluation import Environment, Program, Value, applied, curried, program
from cgneg.logic.queries import constant_names, is_call, name_of, operator_call, tokens_of
from cgneg.logic.terms import (
    App,
    Arrow,
    Const,
    E,
    Lam,
    T,
    Term,
    Type,
    Var,
    arrow,
    map_leaves,
    type_of,
    unfold,
)
from cgneg.logic.token_sets import TokenSet, contains, last_token
from cgneg.semantics.spine import spine_of, stacked

_OF_ENTITIES = {
    "∧": op.BOTH,
    op.BUT: op.BOTH,
    "∨": op.EITHER,
    "¬": op.NOT_THIS,
    op.NOT: op.NOT_THIS,
    op.NOT_SO: op.NOT_THIS,
}
_DISJUNCTION_FOR = {"∧": "∨", op.BOTH: op.EITHER}
_DENIED_AS_LIST = ("vp", "ap", "adv", "pp", "advcl")  # a cue before the first denies them all
_WRAPPERS = (op.CLAUSE, op.CONJUNCT, op.SHARED, op.NOUNS)  # of a conjunct, its last argument


class _Negated(NamedTuple):
    cue: App  # the layer that negates
    said: Term


def schema_program(term: Term, lexicon: Lexicon) -> Program:
    """A program whose value first takes the category that X stands for, or None for a sentence."""
    if isinstance(term, Lam) and term.body == term.var:
        return lambda environment: lambda category: lambda x: x
    of_sentences, of_entities = program(term), program(map_leaves(term, _for_entities))
    conjuncts = 2 if isinstance(term, Lam) and isinstance(term.body, Lam) else 1
    types_of = cache(lambda category: unfold(semantic_type(category, lexicon.atoms)))

    def instance(environment: Environment, category: Category | None) -> Value:
        if category is None:
            return of_sentences(environment)
        types, result = types_of(category)

        def joined(given: tuple[Value, ...]) -> Term:
            shared = given[conjuncts:]
            parts = tuple(applied(conjunct, shared) for conjunct in given[:conjuncts])
            if result == E:
                return _as_one_list(applied(of_entities(environment), parts))
            domain = op.CLAUSE if category.atom.name == "s" else op.CONJUNCT
            marked = tuple(operator_call(domain, part) for part in parts)
            negation = op.NOT_SO if category.atom.name == "advcl" else op.NOT
            whole = applied(of_sentences(environment), marked)
            whole = _as_one_list(_negated_inside(whole, negation))
            if category.atom.name in _DENIED_AS_LIST or (types and _is_list_of_verbs(whole)):
                whole = _negated_outside(whole)
            if category.atom.name == "n" and conjuncts == 2:
                whole = operator_call(op.NOUNS, whole)
            return _sharing(shared, types, whole)

        return curried(conjuncts + len(types), joined)

    return lambda environment: lambda category: instance(environment, category)


def _sharing(arguments: tuple[Value, ...], types: tuple[Type, ...], whole: Term) -> Term:
    """Mark what all conjuncts are said of, so that *een man zingt en danst* has one man."""
    for argument, type_ in zip(arguments, types, strict=True):
        if isinstance(argument, App):
            whole = App(Const(op.SHARED, arrow(type_, T, T)), (argument, whole))
    return whole


def _for_entities(leaf: Var | Const) -> Term:
    """A conjunction of entities is the conjunction of sentences, one type down."""

    def lowered(type_: Type) -> Type:
        return Arrow(*map(lowered, type_)) if isinstance(type_, Arrow) else E

    if isinstance(leaf, Var):
        return leaf._replace(type=lowered(leaf.type))
    return leaf._replace(name=_OF_ENTITIES.get(leaf.name, leaf.name), type=lowered(leaf.type))


def _negated_inside(term: Term, negation: str) -> Term:
    """In `p ∧ @not(q)` the negation belongs to its conjunct. It becomes the operator given."""
    match term:
        case App(Const("∧") as both, (first, App(Const(op.NOT) as cue, (App(domain, second),)))):
            return App(both, (first, App(domain, (App(cue._replace(name=negation), second),))))
    return term


def _negated_outside(term: Term) -> Term:
    """*Niet gebeld of geschreven* denies both, though niet combined with the first alone.

    So does *niet van A en van B*, where *en* joins phrases with the same preposition.
    """
    match term:
        case App(Const("∧") as both, (App(mark, (App(Const(op.NOT_SO) as cue, (first,)),)), last)):
            if both.tokens and name_of(first) == name_of(_unwrapped(last)):
                return App(cue._replace(name=op.NOT), (App(both, (App(mark, (first,)), last)),))
    if not is_call(term, "∨") or not (found := _without_first_cue(term)):
        return term
    return stacked([found.cue], found.said)


def _is_list_of_verbs(term: Term) -> bool:
    """Whether one negation opens two finite verbs: *die niet roken of drinken*, *never eats or*.

    After a plain *niet* the verbs must stand alone, unlike in *dat hij niet komt of te laat is*.
    """
    if not is_call(term, "∨") or not (found := _without_first_cue(term)):
        return False
    cue = last_token(tokens_of(found.cue.head))
    first, last = (_verb_of(half) for half in term.args)
    return contains(first, cue + 1) and (contains(last, cue + 3) or len(found.cue.args) > 1)


def _verb_of(conjunct: Term) -> TokenSet:
    core = spine_of(_unwrapped(conjunct)).core
    return tokens_of(core.head if isinstance(core, App) else core)


def _without_first_cue(term: Term) -> _Negated | None:
    """The negation that opens a list of disjuncts and is its only one, and the list without it."""
    match term:
        case App(Const(op.NOT | op.NOT_SO), (first,)):
            return _Negated(term, first)
        case App(Const(_, _, own), (App(Const(op.NO, _, cue)), first)) if own == cue:  # nooit
            return _Negated(term, first) if type_of(first) == T else None
        case App(Const("∨"), (first, rest)) if op.NEGATIONS.isdisjoint(constant_names(rest)):
            found = _without_first_cue(first)
            return found and _Negated(found.cue, App(term.head, (found.said, rest)))
        case App(Const(name), (*shared, inner)) if name in _WRAPPERS:
            found = _without_first_cue(inner)
            return found and _Negated(found.cue, App(term.head, (*shared, found.said)))
    return None


def _as_one_list(term: Term) -> Term:
    """Let the last conjunction of a list speak for all of it.

    The commas of *A, B of C* mean or. *Noch A noch B noch C* denies one disjunction, and not
    one with a denial in it.
    """
    if isinstance(term, App) and _is_neither(term) and isinstance(either := term.args[0], App):
        members = (_with_commas_as_or(_affirmed(member)) for member in either.args)
        return App(term.head, (App(either.head, tuple(members)),))
    if is_call(term, "∨", op.EITHER):
        return App(term.head, tuple(map(_with_commas_as_or, term.args)))
    if _is_comma(term) and isinstance(term, App):
        last = _unwrapped(term.args[-1])
        if is_call(last, "∨", op.EITHER):
            return _with_commas_as_or(term)
    return term


def _is_comma(term: Term) -> bool:
    """Whether this joins two conjuncts without a word. The ∧ after an adjective does not."""
    if not is_call(term, *_DISJUNCTION_FOR) or tokens_of(term.head):
        return False
    return is_call(term, op.BOTH) or all(is_call(side, *_WRAPPERS) for side in term.args)


def _is_neither(term: Term) -> bool:
    match term:
        case App(Const(op.NOT | op.NOT_THIS, _, cue), (App(Const("∨" | op.EITHER, _, tokens)),)):
            return cue == tokens
    return False


def _unwrapped(conjunct: Term) -> Term:
    while is_call(conjunct, *_WRAPPERS):
        conjunct = conjunct.args[-1]
    return conjunct


def _with_commas_as_or(term: Term) -> Term:
    if is_call(term, *_WRAPPERS):
        return App(term.head, (*term.args[:-1], _with_commas_as_or(term.args[-1])))
    if not (_is_comma(term) and isinstance(term, App) and isinstance(term.head, Const)):
        return term
    either = term.head._replace(name=_DISJUNCTION_FOR[term.head.name])
    return App(either, tuple(map(_with_commas_as_or, term.args)))


def _affirmed(term: Term) -> Term:
    if is_call(term, *_WRAPPERS):
        return App(term.head, (*term.args[:-1], _affirmed(term.args[-1])))
    return term.args[0] if isinstance(term, App) and _is_neither(term) else term
