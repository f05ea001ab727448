"""The operators of one clause, modals included, and which must stand over which."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.terms import AND, NOT, App, Const, Lam, T, Term, subterms
from cgneg.semantics.scope import storage
from cgneg.semantics.scope.storage import ATTITUDE, MODAL, Operator, is_call, position_of, wrapped

DENIAL = "denial"  # a negation with the quantifier right after it, as in niet iedereen
_VERBAL = (MODAL, ATTITUDE)
_FREE = (op.NOT, op.SOME, op.EVERY, MODAL, ATTITUDE)

Bind = Callable[[Term, list[Operator], int], Term]  # puts operators over a body with these verbs


class Verbs(NamedTuple):
    """The lemmas of the verbs that take scope, by where they stand to a negation."""

    modal: frozenset[str]  # all modals
    under: frozenset[str]
    over: frozenset[str]  # likelier over, or only so
    only_over: frozenset[str]
    neg_raising: frozenset[str]

    @property
    def wavering(self) -> frozenset[str]:
        """Those whose two orders with a negation differ in meaning."""
        return self.modal - self.under - self.only_over - self.neg_raising


class Kinds(NamedTuple):
    """Bit sets of the tokens that change how freely their indefinite moves."""

    items: int  # polarity items stay in place
    licensors: int  # and so do words such as weinig
    counted: int  # numerals and amounts: as if it had an article
    positive: int  # never down under a negation


class Layer(NamedTuple):
    """An adverb, preposition or verb on the way from a clause down to its main predicate."""

    head: Const
    others: tuple[Term, ...]
    wrap: Callable[[Term], Term]


class Clause(NamedTuple):
    operators: tuple[Operator, ...]  # in their likeliest order, outermost first
    body: Term
    core: Term  # the body without the verbs that are among the operators

    def bound(self, order: Sequence[int] = ()) -> Term:
        operators = [self.operators[i] for i in order] or self.operators
        others = [o for o in operators if o.name not in _VERBAL]
        if all(o.name in _VERBAL for o in operators[len(others) :]):
            return wrapped(self.body, others)
        return wrapped(self.core, operators)


@lru_cache(16)
def verbs_of(lexicon: Lexicon) -> Verbs:
    names = "modal", "modal-under", "modal-over", "modal-only-over", "neg-raising"
    either, under, over, only_over, raising = map(lexicon.members, names)
    return Verbs(either | under | over | only_over, under, over | only_over, only_over, raising)


@lru_cache(16)
def rivals_of_negation(lexicon: Lexicon) -> frozenset[str]:
    """The wavering verbs, and the first word of each entry with a universal."""
    parts = (
        (entry, part) for entry in lexicon.entries if entry.term for part in subterms(entry.term)
    )
    universals = (entry.words[0] for entry, part in parts if part[0] == op.EVERY)
    return verbs_of(lexicon).wavering.union(universals)


def likeliest(lexicon: Lexicon) -> Bind:
    known = verbs_of(lexicon)

    def bind(body: Term, operators: list[Operator], verbs: int) -> Term:
        negated = verbs and any(o.name == op.NOT for o in operators)
        if negated and any(layer.head.name in known.over for layer, _ in _layers(body)):
            return clause_of(body, operators, verbs, known).bound()
        return wrapped(body, storage.as_spoken(operators) if operators[1:] else operators)

    return bind


def clause_of(body: Term, stored: Sequence[Operator], verbs: int, known: Verbs) -> Clause:
    """In the order of a verb-final clause: as spoken, and the verbs last."""
    verbal, core = _verbal(body, verbs, known)
    operators = list(_regrouped(storage.as_spoken(stored), parted=bool(verbal)))
    negations = [i for i, o in enumerate(operators) if o.name == op.NOT and o.head.name == "¬"]
    if negations and verbal and verbal[0].head.name in known.over:
        operators.insert(negations[0], verbal.pop(0))
    return Clause((*operators, *verbal), body, core)


def _regrouped(operators: list[Operator], parted: bool) -> Iterator[Operator]:
    """Geen is a negation over an indefinite. Niet iedereen is one, unless a modal may part it."""
    while operators:
        first, rest = operators[0], operators[1:2]
        if first.name == op.NO and isinstance(first.restrictor, Lam):
            cue, some = first.head.tokens, first.head._replace(name=op.SOME)
            yield storage.negation(cue, first.position)._replace(head=first.head)
            indefinite = storage.quantifier(some, first.restrictor, first.position, first.tokens)
            yield indefinite._replace(head=first.head)
        elif rest and not parted and first.name == op.NOT and _is_denied(first, rest[0]):
            pair = first, operators.pop(1)
            tokens, wrap = first.tokens | pair[1].tokens, lambda p, pair=pair: wrapped(p, pair)
            yield Operator(DENIAL, first.position, first.head, tokens, wrap, pair[1].restrictor)
        else:
            yield first
        del operators[0]


def _is_denied(negation: Operator, following: Operator) -> bool:
    adjacent = position_of(following.tokens) == negation.tokens.bit_length() + 1
    return adjacent and following.name == op.EVERY


def _layers(term: Term) -> Iterator[tuple[Layer, Term]]:
    """Each with what it stands over."""
    while isinstance(term, App) and isinstance(head := term.head, Const):
        *others, last = term.args
        if head.name in ("¬", "∃", "∀") or head.type == AND.type:
            return
        inner, rebuild = _opened(last)
        if inner is last and not _takes_sentence(head, len(others)):
            return

        def wrap(p: Term, call: App = term, rebuild: Callable[[Term], Term] = rebuild) -> Term:
            return App(call.head, (*call.args[:-1], rebuild(p)))

        yield Layer(head, tuple(others), wrap), inner
        if inner is not last:
            return
        term = inner


def _takes_sentence(head: Const, place: int) -> bool:
    type_ = reduce(lambda rest, _: rest[1], range(place), head.type)
    return type_[0] == T


def _opened(term: Term) -> tuple[Term, Callable[[Term], Term]]:
    """The sentence inside a complement, and how to put another in its place."""
    if isinstance(term, Lam) and not isinstance(term.body, Lam):
        return term.body, lambda p: Lam(term.var, p)
    if isinstance(term, App) and is_call(term, "that"):
        return term.args[0], lambda p: App(term.head, (p,))
    return term, lambda p: p


def _verbal(body: Term, verbs: int, known: Verbs) -> tuple[list[Operator], Term]:
    """Each modal with the tense and adverbs over it. What may hold a variable sinks below it."""
    found, core = [], body
    over: list[Layer] = []
    sinking: list[Layer] = []
    sunk: list[Layer] = []
    for layer, inner in _layers(body):
        head = layer.head
        is_modal = head.name in known.modal and head.type == NOT.type
        if not (head.tokens & verbs and (is_modal or head.name in known.neg_raising)):
            (sinking if layer.others else over).append(layer)
            continue
        if not is_modal:
            over, sinking = [*sinking, *over], []
        name, wrap = MODAL if is_modal else ATTITUDE, _stacked([*over, layer])
        found.append(Operator(name, position_of(head.tokens), head, head.tokens, wrap))
        over, sunk, core = [], sinking[:], inner
        if not is_modal:
            break
    return found, _stacked(sunk)(core)


def _stacked(layers: Sequence[Layer]) -> Callable[[Term], Term]:
    return lambda body: reduce(lambda p, layer: layer.wrap(p), reversed(layers), body)


def dominators(operators: Sequence[Operator], known: Verbs, kinds: Kinds) -> list[int]:
    """For each operator, the bit set of those that stand over it in every reading."""
    above = [0] * len(operators)
    for (i, outer), (j, inner) in combinations(enumerate(operators), 2):
        binds = storage.mentions(inner.restrictor, storage.variables_of([outer]))
        if binds or not _may_cross(outer, inner, known, kinds):
            above[j] |= 1 << i | above[i]
    return above


def _may_cross(outer: Operator, inner: Operator, known: Verbs, kinds: Kinds) -> bool:
    """Whether the inner one of the likeliest reading can come to stand over the outer one."""
    if outer.name == DENIAL:
        outer = outer._replace(name=op.NOT)
    if outer.name not in _FREE or inner.name not in _FREE:
        return False
    if inner.name == ATTITUDE:
        return outer.name == op.NOT
    if inner.name == MODAL:
        is_negative = outer.name == op.NOT or outer.tokens & kinds.licensors
        return outer.name != MODAL and not (is_negative and inner.head.name in known.under)
    if outer.name == MODAL:
        return inner.name != op.NOT or outer.head.name not in known.only_over
    if any(
        o.name == op.SOME and o.tokens & (kinds.items | kinds.licensors) for o in (outer, inner)
    ):
        return False
    if inner.name == op.NOT:
        is_plain = outer.name == op.SOME and outer.head.name != op.NO and inner.head.name == "¬"
        return outer.name == op.EVERY or (is_plain and not outer.tokens & kinds.positive)
    if inner.name == op.EVERY:
        return outer.name != op.NOT and outer.head.name != op.NO
    is_bare = not inner.head.tokens and not inner.tokens & kinds.counted
    return inner.head.name != op.NO and not is_bare
