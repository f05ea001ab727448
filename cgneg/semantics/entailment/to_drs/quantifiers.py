"""The logic of *some*, *every*, and amounts between them."""

from typing import NamedTuple

from cgneg.logic.queries import constant_names, head_of, is_call, replaced, tokens_of
from cgneg.logic.terms import NOT, App, Const, Term, Var, subterms
from cgneg.semantics.entailment import counts
from cgneg.semantics.entailment.drs import (
    Box,
    Fact,
    Kind,
    Mention,
    Referent,
    conjunction,
    disjunction,
    implication,
    negation,
    new_referent,
    stating,
)
from cgneg.semantics.entailment.to_drs import amounts, worlds
from cgneg.semantics.entailment.to_drs.amounts import ANY, Amount
from cgneg.semantics.entailment.to_drs.individuals import (
    described,
    is_time,
    mention,
    plurality,
)
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    GENERIC,
    first_argument,
    modified,
    spine,
    variables,
)

SOUGHT = "a world where the search succeeds"
_MORE_THAN_FEW = (counts.BEYOND_FEW, counts.MANY)


class Phrase(NamedTuple):
    """A noun phrase, and what is said of it."""

    var: Var
    restrictor: Term | None
    scope: Term
    cue: str  # its determiner, as written


def some(phrase: Phrase, size: str, at: Site, may_recur: bool = False) -> Box:
    """Some group of this size fits the restrictor and the scope.

    With `may_recur`, the other sentence may be about the same group.
    """
    var, restrictor, scope, _ = phrase
    if size == ANY and restrictor is not None and is_predicate(phrase, at):
        return at._replace(predicated={**at.predicated, var: restrictor}).draw(scope)
    if size not in counts.SHARES and (operator := _intensional_operator(phrase, at)):
        rest = phrase._replace(scope=replaced(scope, operator, operator.args[-1]))
        return worlds.under_operator(operator, lambda site: some(rest, size, site), at)
    referent = new_referent()
    where = at._replace(world=SOUGHT) if _is_sought(phrase, at) else at
    restriction = described(var, restrictor, referent, where)
    if size != ANY:
        restriction = conjunction(restriction, stating(_size(phrase, referent, size, at)))
    if (
        restrictor is not None
        and at.is_top
        and at.words.is_plural(restrictor)
        and at.sheet.implies()
    ):
        restriction = conjunction(restriction, plurality(restrictor, referent, at))
    if size in counts.SHARES:
        _take_for_granted(phrase, [size], at)
    if restrictor is not None and at.is_top:
        if size in counts.MAJORITIES:
            at.sheet.mentions.append(Mention(referent, (), (), phrase_key(phrase, at)))
        elif may_recur:
            mention(var, restrictor, referent, at)
    return conjunction(restriction, within(phrase, restriction, at).draw(scope))


def every(phrase: Phrase, at: Site, *sizes: str) -> Box:
    """All that fit the restrictor fit the scope. There is one, in a group of these `sizes`."""
    if at.is_top:
        is_always = phrase.restrictor is not None and is_time(phrase.restrictor, at)
        if is_always:
            sizes = (*sizes, counts.MANY)
        _take_for_granted(phrase, [counts.ALL, *sizes], at)
    where = at._replace(world=SOUGHT) if _is_sought(phrase, at) else at
    restriction = described(phrase.var, phrase.restrictor, new_referent(), where.negated())
    site = within(phrase, restriction, at).embedded()
    scope = site._replace(outer=site.bound).draw(phrase.scope)
    return implication(restriction, scope, phrase.cue)


def bounded(phrase: Phrase, amount: Amount, at: Site) -> Box:
    """Some group reaches the one bound of an amount, and none reaches the other."""
    boxes = []
    if amount.reached is not None:
        may_recur = at.sheet.same_situation and amount.name == amounts.COUNTED
        boxes.append(_reaching(phrase, amount.reached, at, may_recur))
    if amount.unreached is not None:
        boxes.append(negation(_reaching(phrase, amount.unreached, at.negated()), phrase.cue))
    if at.is_top and (rest := _size_of_rest(phrase, amount, at)) is not None and at.sheet.implies():
        boxes.append(some(phrase._replace(scope=App(NOT, (phrase.scope,))), rest, at))
    return conjunction(*boxes)


def _size_of_rest(phrase: Phrase, amount: Amount, at: Site) -> str | None:
    """If few do, most do not. If only two of the ten do, some do not."""
    if amount.unreached in (*_MORE_THAN_FEW, counts.HALF):
        return counts.MOST
    if phrase.restrictor is None or not (amount.unreached or "").isdecimal():
        return None
    wholes = (x for x in subterms(phrase.restrictor) if is_call(x, "ι"))
    totals = (at.words.knowledge.number_of(name) for x in wholes for name in constant_names(x))
    return ANY if any(n and n >= int(amount.unreached or 0) for n in totals) else None


def _reaching(phrase: Phrase, size: str, at: Site, may_recur: bool = False) -> Box:
    """Where no more than a few do something, half of them do not either."""
    box = some(phrase, size, at, may_recur)
    if size in _MORE_THAN_FEW and not at.is_positive and at.sheet.implies():
        return disjunction(box, some(phrase, counts.HALF, at), cue=phrase.cue)
    return box


def phrase_key(phrase: Phrase, at: Site) -> str:
    return "" if phrase.restrictor is None else at.words.key(phrase.restrictor)


def _size(phrase: Phrase, referent: Referent, size: str, at: Site) -> Fact:
    """A referent with a size stands for a group: what is said of it is said of each member."""
    is_relative = size in counts.SHARES or size.startswith(counts.RELATIVE)
    standard = phrase_key(phrase, at) if is_relative else ""
    return Fact(size, Kind.COUNT, (referent, referent), standard=standard, word=phrase.cue)


def within(phrase: Phrase, restriction: Box, at: Site) -> Site:
    """The site of the scope, once the box that introduces the phrase is drawn."""
    site = at.binding(phrase.var, restriction.referents[0])
    return site._replace(restrictions=(*at.restrictions, restriction))


def _take_for_granted(phrase: Phrase, sizes: list[str], at: Site) -> None:
    """*All dogs* and *most dogs* take for granted that there are dogs."""
    if phrase.restrictor is None or variables(phrase.restrictor) - {phrase.var}:
        return
    site, referent = at.at_top()._replace(is_top=False), new_referent()
    facts = [_size(phrase, referent, size, at) for size in sizes]
    box = conjunction(described(phrase.var, phrase.restrictor, referent, site), stating(*facts))
    at.sheet.given.append(at.closed(box))


def governor_of(phrase: Phrase) -> Const | None:
    """The main predicate of the scope, if the phrase is not its subject."""
    *_, predicate = spine(phrase.scope)
    if isinstance(predicate, App) and isinstance(predicate.head, Const):
        return None if predicate.args[0] == phrase.var else predicate.head
    return None


def _is_sought(phrase: Phrase, at: Site) -> bool:
    """Whether the phrase is looked for, missing or averted, and so need not exist."""
    if not at.words.may_seek:
        return False
    *_, predicate = spine(phrase.scope)
    if (head := head_of(predicate)) and at.words.in_set(head, "missing"):
        return first_argument(predicate) == phrase.var
    if (governor := governor_of(phrase)) is None:
        return False
    if at.words.in_set(governor, "averting"):  # prevented an accident
        return phrase.var in subterms(predicate)
    return bool(tokens_of(predicate) & at.words.tokens_in("intensional"))


def is_predicate(phrase: Phrase, at: Site) -> bool:
    """Whether the phrase only follows a copula, as in *is a doctor*."""
    if "=" not in at.words.constant_names:
        return False
    uses = [x for x in subterms(phrase.scope) if isinstance(x, App) and phrase.var in x.args]
    return bool(uses) and all(is_call(x, "=") and x.args[0] != phrase.var for x in uses)


def _intensional_operator(phrase: Phrase, at: Site) -> App | None:
    """The modal that an object belongs under: who *must buy a car* has no car in mind."""
    for part in spine(phrase.scope):
        if not isinstance(part, App) or is_call(part, "¬", "∀", GENERIC) or modified(part) is None:
            return None
        if worlds.opens_world(part, at):
            is_subject = first_argument(part) == phrase.var
            return None if is_subject or len(part.args) > 1 else part
    return None
