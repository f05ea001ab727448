"""*Only* and *except*: words that single something out, and deny the rest."""

from typing import NamedTuple

from cgneg.logic.queries import is_call, tokens_of
from cgneg.logic.terms import App, Const, Lam, Term, Var, subterms
from cgneg.semantics.entailment.drs import (
    TRUE,
    Box,
    Fact,
    Kind,
    conjunction,
    disjunction,
    equality,
    implication,
    introducing,
    negation,
    new_referent,
    stating,
)
from cgneg.semantics.entailment.to_drs import worlds
from cgneg.semantics.entailment.to_drs.amounts import ANY
from cgneg.semantics.entailment.to_drs.descriptions import Description
from cgneg.semantics.entailment.to_drs.individuals import (
    described,
    description_of,
    individual,
)
from cgneg.semantics.entailment.to_drs.quantifiers import (
    Phrase,
    some,
    within,
)
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    is_individual,
    restrictor_and_scope,
    restrictor_of,
    spine,
)


def only(phrase: Phrase, at: Site) -> Box:
    """*Only students smoke*: some do, and nothing that is no student does."""
    var, restrictor, scope, cue = phrase
    prejacent = _presupposed(lambda site: some(phrase, ANY, site), at)
    other = new_referent()
    anything = introducing(other, equality(other, other, at.world))
    others_do = conjunction(anything, at.negated().binding(var, other).draw(scope))
    boxes = [prejacent, implication(others_do, description_of(var, restrictor, other, at), cue)]
    return conjunction(*boxes, _no_alternative(others_do, at.sheet.described(var, restrictor), at))


def only_individual(focus: Term, var: Var, scope: Term, cue: str, at: Site) -> Box:
    """*Only Jan sleeps*: Jan does, and whoever does is Jan."""
    one, other = individual(focus, at), new_referent()
    prejacent = _presupposed(lambda site: site.binding(var, one.referent).draw(scope), at)
    anything = introducing(other, equality(other, other, at.world))
    others_do = conjunction(anything, at.negated().binding(var, other).draw(scope))
    is_that_one = stating(equality(other, one.referent))
    return conjunction(one.box, prejacent, implication(others_do, is_that_one, cue))


def _presupposed(draw: worlds.Drawing, at: Site) -> Box:
    """What *only* stands over is so even under a negation: *not only Jan sleeps*."""
    if not at.is_positive and at.sheet.implies():
        at.sheet.projected.append(at.closed(draw(at._replace(is_positive=True))))
    return draw(at)


def _no_alternative(doing: Box, singled_out: Description, at: Site) -> Box:
    """Who drinks only tea drinks no coffee. `doing` introduces what is drunk, and says that."""
    if not singled_out.noun or not at.is_positive or not at.sheet.implies():
        return TRUE
    state, noun = new_referent(), singled_out.noun
    unlike = introducing(state, Fact(noun, Kind.UNLIKE, (state, doing.referents[0]), word=noun))
    return negation(conjunction(doing, unlike))


class Excepted(NamedTuple):
    """What follows *except*: a name or description, or the variable of an indefinite."""

    word: Const
    term: Term
    restrictor: Term | None


def every_except(phrase: Phrase, at: Site) -> Box | None:
    """Draw *everyone except Jan*, if this universal has an exception."""
    exception = _exception(phrase, at)
    return None if exception is None else _all_except(phrase, exception, at, holds=True)


def none_except(cue: Const, body: Term, at: Site) -> Box | None:
    """Draw *nobody except Jan*, if that is what this negation is."""
    match body:
        case App(Const("∃") as binder, (Lam(var, inner),)):
            phrase = Phrase(var, *restrictor_and_scope(binder, inner), at.words.spelt(cue.tokens))
            if exception := _exception(phrase, at):
                return _all_except(phrase, exception, at, holds=False)
    return None


def _exception(phrase: Phrase, at: Site) -> Excepted | None:
    if not at.words.tokens_in("exception") & ~at.settled:
        return None
    nearby = [*spine(phrase.scope), *subterms(phrase.restrictor or phrase.var)]
    for part in nearby:
        match part:
            case App(Const() as word, args) if at.words.in_class(word, "exception"):
                terms = [x for x in args if is_individual(x) and x != phrase.var]
                if terms and not word.tokens & at.settled:
                    found = (restrictor_of(terms[0], x) for x in nearby)
                    return Excepted(word, terms[0], next(filter(None, found), None))
    return None


def _all_except(phrase: Phrase, exception: Excepted, at: Site, holds: bool) -> Box:
    """The scope holds, or fails, of all but the exceptions, and for those it is the other way."""
    word, term, restrictor = exception
    is_stated, at = at.is_top, at.settling(word.tokens).embedded()
    member = new_referent()
    if restrictor is not None and isinstance(term, Var):
        cases = [description_of(term, restrictor, member, at)]
        at = at.binding(term, member).settling(tokens_of(restrictor))
    else:
        parts = term.args if isinstance(term, App) and is_call(term, "and", "or") else (term,)
        found = [individual(part, at) for part in parts]
        cases = [conjunction(x.box, stating(equality(member, x.referent))) for x in found]
    restriction = described(phrase.var, phrase.restrictor, member, at)
    site = within(phrase, restriction, at)
    does = site.draw(phrase.scope)
    does_not = negation(site.negated().draw(phrase.scope), phrase.cue)
    usual, unusual = (does, does_not) if holds else (does_not, does)
    rule = implication(restriction, disjunction(usual, *cases), phrase.cue)
    exceptions = [conjunction(restriction, case, unusual) for case in cases]
    if is_stated and at.sheet.implies():  # nobody speaks of an exception where there is no rule
        exceptions.append(conjunction(restriction, usual))
    if holds:
        is_excepted = conjunction(restriction, disjunction(*cases))
        rule = conjunction(rule, implication(is_excepted, does_not, phrase.cue))
    elif isinstance(term, Var):
        kind = at.sheet.described(term, restrictor)
        rule = conjunction(rule, _no_alternative(conjunction(restriction, does), kind, at))
    return conjunction(rule, *(_apart(box) for box in exceptions))


def _apart(box: Box) -> Box:
    """The same, but with referents that no box beside it shares."""
    return Box(negated=(Box(negated=(box,)),))
