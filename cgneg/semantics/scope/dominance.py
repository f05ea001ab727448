"""The operators of one clause, modals included: their likeliest order, and which may swap."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, takewhile
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of
from cgneg.logic.terms import AND, NOT, App, Const, Lam, Term, subterms
from cgneg.logic.token_sets import TokenSet, first_token, last_token
from cgneg.semantics.scope import storage
from cgneg.semantics.scope.storage import (
    ADJUNCT,
    ADVERB,
    ATTITUDE,
    DENIAL,
    MODAL,
    Operator,
    wrapped,
)
from cgneg.semantics.spine import modifies_sentence, participants_of, subject_of

Wrap = Callable[[Term], Term]

_VERBAL = (MODAL, ATTITUDE)
_MOVABLE = (op.NOT, op.SOME, op.EVERY, MODAL, ATTITUDE)


class ScopeWords(NamedTuple):
    """The lemmas that take scope, by where they stand to a negation."""

    modal: frozenset[str]  # all modals
    under: frozenset[str]  # only under it
    over: frozenset[str]  # likelier over it, or only over it
    only_over: frozenset[str]
    neg_raising: frozenset[str]
    conjunctions: frozenset[str]  # whose clause may stand over it or under it

    @property
    def wavering(self) -> frozenset[str]:
        """The modals whose two orders with a negation differ in meaning."""
        return self.modal - self.under - self.only_over - self.neg_raising


class Indefinites(NamedTuple):
    """The tokens that change how freely the indefinite that they are in moves."""

    items: TokenSet  # polarity items stay in place
    licensors: TokenSet  # and so do words such as weinig
    counted: TokenSet  # a noun with a numeral or an amount moves as if it had an article
    positive: TokenSet  # these never go down under a negation


class Layer(NamedTuple):
    """An adverb, preposition or verb on the way from a clause down to its main predicate."""

    head: Const
    others: tuple[Term, ...]  # its arguments beside the sentence
    inner: Term  # that sentence
    wrap: Wrap  # puts it over another sentence


class Clause(NamedTuple):
    """A clause with its operators taken out."""

    operators: tuple[Operator, ...]  # in their likeliest order, outermost first
    body: Term
    core: Term  # the body without the verbs that are among the operators

    def bound(self, order: Sequence[int] = ()) -> Term:
        """The clause with its operators in this order, or else in the likeliest."""
        operators = [self.operators[i] for i in order] or self.operators
        others = [operator for operator in operators if operator.kind not in _VERBAL]
        verbs_are_last = all(operator.kind in _VERBAL for operator in operators[len(others) :])
        return wrapped(self.body, others) if verbs_are_last else wrapped(self.core, operators)


@lru_cache(16)
def scope_words(lexicon: Lexicon) -> ScopeWords:
    """Read the sets of docs/logic.md from a lexicon."""
    under, only_over = lexicon.members("modal-under"), lexicon.members("modal-only-over")
    over = lexicon.members("modal-over") | only_over
    return ScopeWords(
        modal=lexicon.members("modal") | under | over,
        under=under,
        over=over,
        only_over=only_over,
        neg_raising=lexicon.members("neg-raising"),
        conjunctions=lexicon.members("conjunction-over") | lexicon.members("conjunction-under"),
    )


@lru_cache(16)
def rivals_of_negation(lexicon: Lexicon) -> frozenset[str]:
    """The words that may give a negation two readings: wavering modals, and universals."""
    universals = (
        entry.words[0]
        for entry in lexicon.entries
        if entry.term and any(is_call(part, op.EVERY) for part in subterms(entry.term))
    )
    return scope_words(lexicon).wavering.union(universals)


def clause_of(body: Term, stored: Sequence[Operator], verbs: TokenSet, known: ScopeWords) -> Clause:
    """Order the operators as a verb-final clause has them: as spoken, and the verbs last.

    Two things differ. A modal such as moeten stands over the negation, and what is indefinite
    and no subject stands under the modals: *hoeft geen das te dragen* is ¬ hoeven ∃.
    """
    verbal, core = _verbal_operators(body, verbs, known)
    operators = list(_regrouped(storage.as_spoken(stored), has_verbs=bool(verbal)))
    modals = list(takewhile(lambda verb: verb.kind == MODAL, verbal))
    attitudes = verbal[len(modals) :]
    if modals:
        operators = _with_aspect_raised(operators)
        at = _start_of_sinking(operators, subject_of(core))
        negations = [i for i, operator in enumerate(operators) if operator.head.name == "¬"]
        denials = negations or [i for i, operator in enumerate(operators) if _is_split(operator)]
        if denials and modals[0].head.name in known.over:
            operators[at:at] = modals[1:]
            operators.insert(min(denials[0], at), modals[0])
        else:
            operators[at:at] = modals
    return Clause((*operators, *attitudes), body, core)


def with_indefinites_lowered(
    operators: list[Operator], body: Term, topic: TokenSet
) -> list[Operator]:
    """Put an indefinite that is no subject under a later negation, if it is a topic or one word.

    *Een auto heb ik nooit gehad* and *ik eet vlees nooit* say that there is none.
    """
    last = max((x.position for x in operators if x.kind in (op.NOT, op.NO)), default=0)

    def sinks(noun: Operator) -> bool:
        if noun.kind != op.SOME or noun.position >= last:
            return False
        is_lone = not noun.head.tokens and first_token(noun.tokens) == last_token(noun.tokens)
        is_topic = noun.tokens & topic and noun.variable in participants_of(body)
        is_needed = any(x is not noun and storage.binds_into(noun, x) for x in operators)
        is_subject = subject_of(body) in (None, noun.variable)
        if is_topic and noun.is_presented:  # een datum is er niet
            return not is_needed
        return bool(is_lone or is_topic) and not (is_needed or is_subject)

    return [x._replace(position=last + storage.AFTER_ALL) if sinks(x) else x for x in operators]


def _with_aspect_raised(operators: list[Operator]) -> list[Operator]:
    """In *mag geen mest meer uitrijden*, meer goes with the ¬, so that the ∃ can sink."""
    match operators:
        case [*outer, indefinite, adverb] if adverb.kind == ADVERB:
            if indefinite.kind == op.SOME and indefinite.head.name == op.NO:
                return [*outer, adverb, indefinite]
    return operators


def _is_split(operator: Operator) -> bool:
    """Whether this is the negation in geen, and not that in nooit, which binds a time."""
    return operator.kind == op.NOT and operator.head.name == op.NO


def _start_of_sinking(operators: Sequence[Operator], subject: Term | None) -> int:
    """The index from which the operators stand under the clause's modals."""
    at = len(operators)
    while at:
        last = operators[at - 1]
        is_indefinite = last.kind == op.SOME and (last.variable != subject or last.is_presented)
        is_second_negation = at > 1 and last.head.name == operators[at - 2].head.name == "¬"
        if not (is_indefinite or is_second_negation):
            break
        at -= 1
    return at


def _regrouped(operators: list[Operator], has_verbs: bool) -> Iterator[Operator]:
    """Split geen into ¬ and ∃. Join niet iedereen into one, unless a verb may come between."""
    waiting = operators[::-1]
    while waiting:
        first = waiting.pop()
        if first.kind == op.NO and isinstance(first.restrictor, Lam):
            yield storage.negation(first.head.tokens)._replace(head=first.head)
            yield storage.quantifier(
                op.SOME,
                first.head,
                first.restrictor,
                first.position,
                first.tokens,
                first.is_presented,
            )
        elif waiting and not has_verbs and _denies_universal(first, waiting[-1]):
            universal = waiting.pop()
            yield universal._replace(
                kind=DENIAL,
                position=first.position,
                head=first.head,
                tokens=first.tokens | universal.tokens,
                wrap=partial(wrapped, operators=(first, universal)),
            )
        else:
            yield first


def _denies_universal(first: Operator, second: Operator) -> bool:
    is_adjacent = first_token(second.tokens) == last_token(first.tokens) + 1
    return first.kind == op.NOT and second.kind == op.EVERY and is_adjacent


def _layers(term: Term) -> Iterator[Layer]:
    """From the outside in, down to the first verb that has a complement of its own."""
    while isinstance(term, App) and isinstance(head := term.head, Const):
        if head.name in ("¬", "∃", "∀", op.CLAUSE) or head.type == AND.type:
            return
        others, last = term.args[:-1], term.args[-1]
        complement = _opened(last)
        if complement:
            inner, put_back = complement
            yield Layer(head, others, inner, partial(_called, head, others, put_back))
            return
        if not modifies_sentence(head.type):
            return
        yield Layer(head, others, last, partial(_called, head, others, lambda p: p))
        term = last


def _called(head: Const, others: tuple[Term, ...], put_back: Wrap, sentence: Term) -> Term:
    return App(head, (*others, put_back(sentence)))


def _opened(term: Term) -> tuple[Term, Wrap] | None:
    """The sentence inside a complement, and how to put another in its place."""
    if isinstance(term, Lam) and not isinstance(term.body, Lam):
        return term.body, partial(Lam, term.var)
    if is_call(term, "that"):
        return term.args[0], lambda p: App(term.head, (p,))
    return None


def _verbal_operators(
    body: Term, verbs: TokenSet, known: ScopeWords
) -> tuple[list[Operator], Term]:
    """The modals and the neg-raising verb of a clause, and what is left without them.

    Each takes the adverbs over it along. A preposition may hold a variable, so it sinks below
    a modal.
    """
    found, core = [], body
    adverbs: list[Layer] = []
    prepositions: list[Layer] = []
    sunk: list[Layer] = []
    for layer in _layers(body):
        head = layer.head
        is_modal = head.name in known.modal and head.type == NOT.type
        if not (head.tokens & verbs and (is_modal or head.name in known.neg_raising)):
            (prepositions if layer.others else adverbs).append(layer)
            continue
        if not is_modal:
            adverbs, prepositions = [*prepositions, *adverbs], []
        kind, wrap = MODAL if is_modal else ATTITUDE, partial(_under, [*adverbs, layer])
        found.append(Operator(kind, first_token(head.tokens), head, head.tokens, wrap))
        adverbs, sunk, core = [], list(prepositions), layer.inner
        if not is_modal:
            break
    return found, _under(sunk, core)


def _under(layers: Sequence[Layer], body: Term) -> Term:
    for layer in reversed(layers):
        body = layer.wrap(body)
    return body


def dominators(
    operators: Sequence[Operator], known: ScopeWords, indefinites: Indefinites
) -> list[frozenset[int]]:
    """For each operator, the indices of those that stand over it in every reading."""
    above = [frozenset[int]() for _ in operators]
    for (i, outer), (j, inner) in combinations(enumerate(operators), 2):
        if storage.binds_into(outer, inner) or not _may_swap(outer, inner, known, indefinites):
            above[j] |= {i} | above[i]
    return above


def _may_swap(
    outer: Operator, inner: Operator, known: ScopeWords, indefinites: Indefinites
) -> bool:
    """Whether the inner one of the likeliest reading can come to stand over the outer one."""
    if outer.kind == DENIAL:
        outer = outer._replace(kind=op.NOT)
    if ADJUNCT in (outer.kind, inner.kind):
        adjunct, other = (outer, inner) if outer.kind == ADJUNCT else (inner, outer)
        return other.kind in (op.NOT, DENIAL) and name_of(adjunct.head) in known.conjunctions
    if outer.kind not in _MOVABLE or inner.kind not in _MOVABLE:
        return False
    if inner.kind == ATTITUDE:
        return outer.kind == op.NOT
    if inner.kind == MODAL:
        is_negative = outer.kind == op.NOT or outer.tokens & indefinites.licensors
        return outer.kind != MODAL and not (is_negative and inner.head.name in known.under)
    if outer.kind == MODAL:
        return inner.kind != op.NOT or outer.head.name not in known.only_over
    return _quantifier_may_swap(outer, inner, indefinites)


def _quantifier_may_swap(outer: Operator, inner: Operator, indefinites: Indefinites) -> bool:
    """The same, for two that are each a quantifier or a negation."""
    fixed = indefinites.items | indefinites.licensors
    if any(each.kind == op.SOME and each.tokens & fixed for each in (outer, inner)):
        return False
    if inner.kind == op.NOT:
        is_plain = outer.kind == op.SOME and outer.head.name != op.NO and inner.head.name == "¬"
        return outer.kind == op.EVERY or (is_plain and not outer.tokens & indefinites.positive)
    if inner.kind == op.EVERY:
        return outer.kind != op.NOT and outer.head.name != op.NO
    is_bare = not inner.head.tokens and not inner.tokens & indefinites.counted
    return inner.head.name != op.NO and not is_bare
