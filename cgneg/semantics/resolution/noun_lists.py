"""Lists of nouns under one determiner: *geen hond, kat of konijn*; *de mannen en vrouwen*."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from cgneg.logic import operators as op
from cgneg.logic.queries import (
    head_of,
    is_call,
    name_of,
    operator_call,
    replaced,
    rewritten,
    tokens_of,
)
from cgneg.logic.terms import (
    AND,
    EQUALS,
    IOTA,
    OR,
    App,
    Const,
    E,
    Lam,
    Term,
    Var,
    fresh,
    subterms,
    unfold,
)
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token, single
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import CLAUSES


class _Member(NamedTuple):
    connective: str  # the one before it; empty for the first
    tokens: TokenSet  # of that connective
    noun: Term


def with_lists_distributed(term: Term, _: Clues) -> Term:
    """The term in which each determiner covers every noun of its list."""
    return rewritten(term, _distributed)


def _distributed(call: App) -> Term:
    if type(call.args[0]) is not Lam:
        name = name_of(call)
        if name == op.EITHER:
            return _denied_alternatives(App(call.head, tuple(map(_with_commas_as_or, call.args))))
        return _predicated_apart(call) if name == EQUALS.name else call
    determiner, restrictor = head_of(call), call.args[0]
    if not (determiner and isinstance(restrictor, Lam) and determiner.type == IOTA.type):
        return call
    nouns = _list_in(restrictor.body)
    if nouns is None:
        return call

    def phrase(head: Const, members: list[_Member]) -> Term:
        cue, members = _without_cue(members)
        entity = App(head, (replaced(restrictor, nouns, _any_of(members)),))
        return operator_call(op.NOT_THIS, entity, tokens=cue) if cue else entity

    first, *later = _groups(list(_members(nouns)), determiner.name)
    whole = phrase(determiner, first)
    for group in later:
        # What follows geen A maar is affirmed, and has no determiner of its own.
        head = Const(op.SOME, determiner.type) if determiner.name == op.NO else determiner
        whole = operator_call(op.BOTH, whole, phrase(head, group), tokens=group[0].tokens)
    return whole


def _list_in(term: Term) -> App | None:
    """The coordination of nouns that a restrictor is, with or without modifiers round it."""
    if is_call(term, op.NOUNS):
        return term
    head = head_of(term)
    if not (isinstance(term, App) and head) or head.name in CLAUSES or unfold(head.type)[1] == E:
        return None
    return next(filter(None, map(_list_in, term.args)), None)


def _members(term: Term, before: str = "", tokens: TokenSet = NO_TOKENS) -> Iterator[_Member]:
    """The nouns of a list in their order, however the parser nested them."""
    match term:
        case App(Const(op.CONJUNCT), (App(Const(op.NOUNS)) as inner,)):
            yield from _members(inner, before, tokens)
        case App(Const(op.NOUNS), (App(Const("∧" | "∨" | op.BUT) as connective, (left, right)),)):
            yield from _members(left, before, tokens)
            yield from _members(right, connective.name, connective.tokens)
        case _:
            yield _Member(before, tokens, term)


def _groups(members: list[_Member], determiner: str) -> list[list[_Member]]:
    """The members that are alternatives under one determiner, group by group.

    *Geen A en B* and *elke A en B* are about whatever is an A or a B. *De A en B* are two things.
    """
    groups: list[list[_Member]] = []
    covers_all = determiner in (op.NO, op.EVERY)
    for member in members:
        is_alternative = member.connective == "∨" or (covers_all and member.connective == "∧")
        if is_alternative and not _without_cue([member])[0]:
            groups[-1].append(member)
            continue
        if groups and determiner == op.NO:
            covers_all = False
        groups.append([member])
    return groups


def _without_cue(members: list[_Member]) -> tuple[TokenSet, list[_Member]]:
    """The *not* of *tea, not coffee*, which is for the whole phrase, and the nouns without it."""
    first, *others = members
    start = single(first_token(tokens_of(first.noun))) if first.connective else NO_TOKENS
    # In "but not big dogs" the parser may give it to the adjective. After "and" that may be right.
    is_contrast = first.connective == op.BUT or first.tokens == start
    own = first.noun.args if is_call(first.noun, op.CONJUNCT) else ()
    for part in subterms(first.noun) if is_contrast else own:
        if start and is_call(part, op.NOT, op.NOT_THIS) and tokens_of(part.head) == start:
            return start, [first._replace(noun=replaced(first.noun, part, part.args[0])), *others]
    return NO_TOKENS, members


def _any_of(members: list[_Member]) -> Term:
    def either(earlier: Term, member: _Member) -> Term:
        return App(OR._replace(tokens=member.tokens), (earlier, member.noun))

    return reduce(either, members[1:], members[0].noun)


def _with_commas_as_or(entity: Term) -> Term:
    """In *A, B or C* the parser may join the first two as nouns, and the last as a noun phrase."""
    if not is_call(entity, op.BOTH) or tokens_of(entity.head):
        return entity
    return operator_call(op.EITHER, *map(_with_commas_as_or, entity.args))


def _denied_alternatives(either: App) -> Term:
    """*Geen thee of Pepsi* denies both, also where the parser joined two whole noun phrases."""
    first, second = either.args
    cue = _opening_denial(first)
    if not cue or tokens_of(first) & tokens_of(second) or _opening_denial(second):
        return either
    return operator_call(op.BOTH, first, _denied(second, cue), tokens=tokens_of(either.head))


def _opening_denial(entity: Term) -> TokenSet:
    """The tokens of the geen with which a noun phrase, or a list of them, begins."""
    while is_call(entity, op.SUCH, op.BOTH):
        entity = entity.args[0]
    head = head_of(entity)
    return head.tokens if head and head.name == op.NO else NO_TOKENS


def _denied(entity: Term, cue: TokenSet) -> Term:
    if is_call(entity, op.EITHER):
        sides = (_denied(side, cue) for side in entity.args)
        return operator_call(op.BOTH, *sides, tokens=tokens_of(entity.head))
    if is_call(entity, op.SOME):
        return operator_call(op.NO, *entity.args, tokens=cue)
    return operator_call(op.NOT_THIS, entity, tokens=cue)


def _predicated_apart(equation: App) -> Term:
    """*Hij is dichter en schilder* says two things of one person."""
    match equation.args:
        case (Const() as subject, App(Const(op.BOTH, _, tokens), (first, second))) if all(
            is_call(side, op.SOME) for side in (first, second)
        ):
            sides = tuple(App(equation.head, (subject, side)) for side in (first, second))
            return App(AND._replace(tokens=tokens), sides)
    return equation


def may_have_apposition(_: set[str], clues: Clues) -> bool:
    """Whether a plural noun has a comma and a conjunct that is a name directly after it."""
    tree = clues.tree
    names = (i for i, role in enumerate(tree.roles) if role == "conj" and tree.heads[i] == i - 2)
    return any(not tree.leaves[i - 1] and clues.tag(i - 2) == "NOUN.pl" for i in names)


def with_list_in_apposition(term: Term, clues: Clues) -> Term:
    """The term in which *drie landen, Polen, Spanje en Malta* are three, and not six."""

    def is_apposition(plural: Term, name: Term) -> bool:
        is_counted = clues.tag(first_token(tokens_of(plural))) == "NUM"
        return is_counted and clues.is_name(name) and not clues.is_name(plural)

    def change(call: App) -> Term:
        match call:
            case App(Const(op.BOTH), (App(Const(op.SUCH), (plural, Lam(thing, same))), name)):
                if is_call(same, EQUALS.name) and is_apposition(plural, same.args[1]):
                    names = App(call.head, (same.args[1], name))
                    return _the_same(plural, thing, names) if clues.is_name(name) else call
            case App(Const(op.BOTH), (plural, name)) if is_apposition(plural, name):
                if clues.tokens[first_token(tokens_of(name)) - 1].text == ",":
                    return _the_same(plural, fresh(E), name)
        return call

    return rewritten(term, change, at=(op.BOTH,))


def _the_same(phrase: Term, thing: Var, other: Term) -> Term:
    return operator_call(op.SUCH, phrase, Lam(thing, App(EQUALS, (thing, other))))
