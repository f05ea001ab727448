"""Quantified noun phrases: *a*, *every*, amounts, generics, *only* and *except*."""

from typing import NamedTuple

from cgneg.logic.queries import is_call, tokens_of
from cgneg.logic.terms import App, Const, E, Lam, Term, Var, subterms
from cgneg.logic.token_sets import single
from cgneg.semantics.entailment import counts
from cgneg.semantics.entailment.drs import (
    TRUE,
    Box,
    Fact,
    Kind,
    Mention,
    Referent,
    Tense,
    conjunction,
    disjunction,
    equality,
    implication,
    introducing,
    negation,
    new_referent,
    stating,
)
from cgneg.semantics.entailment.to_drs import amounts, worlds
from cgneg.semantics.entailment.to_drs.amounts import ANY, Amount
from cgneg.semantics.entailment.to_drs.individuals import (
    Individual,
    described,
    description_of,
    individual,
    is_time,
    mention,
)
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    GENERIC,
    is_individual,
    modified,
    replaced,
    restrictor_and_scope,
    spine,
    subject_of,
    variables,
)
from cgneg.semantics.entailment.to_drs.vocabulary import Description
from cgneg.semantics.signatures import DENIED, Complement

SOUGHT = "a world where the search succeeds"
EVER = "it speaks of all occasions"


class Phrase(NamedTuple):
    """A noun phrase, and what is said of it."""

    var: Var
    restrictor: Term | None
    scope: Term
    cue: str  # its determiner, as written


def bound_phrase(binder: Const, scope: Lam, at: Site) -> Box:
    """Draw a phrase that the term binds with ∃, ∀ or `gen`."""
    words = at.words
    restrictor, body = restrictor_and_scope(binder, scope.body)
    phrase = Phrase(scope.var, restrictor, body, words.spelt(binder.tokens))
    if scope.var in at.bound and tokens_of(restrictor or binder) & at.settled:  # an exception
        return at.draw(body)
    if restrictor is not None and is_time(restrictor, at):
        _note_occasions(binder, at)
    if amount := words.amounts.of(App(binder, (scope,))):
        return counted(phrase, amount, at)
    if name := _as_name(binder, phrase, at):
        return conjunction(name.box, at.binding(scope.var, name.referent).draw(body))
    if binder.name == "∀" or _is_lacking(binder, phrase, at):
        return every(phrase, at)
    is_bare_subject = not binder.tokens and at.description is None and subject_of(body) == scope.var
    if (binder.name == GENERIC or (is_bare_subject and _is_kind(phrase, at))) and _is_habit(
        body, at
    ):
        return some(phrase, counts.TYPICAL, at)
    return some(phrase, ANY, at, may_recur=not words.is_partitive(binder, restrictor))


def over_modal(modal: App, at: Site) -> Box | None:
    """An upper bound stands over *may*: who may take at most two may not take three."""
    if not at.words.amounts.of_phrases or not isinstance(modal.head, Const):
        return None
    force = worlds.modal_of(modal.head, at)
    if force is None or len(modal.args) != 1:
        return None
    for part in spine(modal.args[0]):
        if is_call(part, "¬"):
            return None
        if is_call(part, "∃") and (amount := at.words.amounts.of(part)):
            is_limit = amount.unreached is not None and force.force is worlds.Force.SOME
            if is_limit or amount.name == amounts.ONLY:
                return counted(_outside(part, modal), amount, at)
    return None


def _outside(quantifier: App, term: App) -> Phrase:
    """The phrase that a quantifier inside a term makes, if it has the whole term as its scope."""
    binder, (scope,) = quantifier
    assert isinstance(binder, Const) and isinstance(scope, Lam)
    restrictor, body = restrictor_and_scope(binder, scope.body)
    return Phrase(scope.var, restrictor, replaced(term, quantifier.__eq__, body), "")


def _note_occasions(binder: Const, at: Site) -> None:
    """*He does not come* may be about one occasion, so *he never comes* does not follow from it."""
    if (
        not at.is_positive and binder.tokens & at.words.sentence.marked("<cue>")
    ) or at.sheet.implies():
        at.sheet.note(EVER)


def _as_name(binder: Const, phrase: Phrase, at: Site) -> Individual | None:
    """A singular noun that opens the sentence alone, as its subject, is a name: *Oma slaapt*."""
    match phrase.restrictor:
        case App(Const(_, _, tokens) as noun, (_,)) if tokens == single(0) and not binder.tokens:
            if tokens & at.words.tagged("NOUN") and subject_of(phrase.scope) == phrase.var:
                referent = individual(noun._replace(type=E), at).referent
                at.sheet.given.append(
                    description_of(phrase.var, phrase.restrictor, referent, at.at_top())
                )
                return Individual(referent)
    return None


def _is_kind(phrase: Phrase, at: Site) -> bool:
    """Whether a subject with no determiner names a kind, as in *happiness cannot be bought*."""
    *_, predicate = spine(phrase.scope)
    is_counted = tokens_of(phrase.restrictor or phrase.var) & at.words.tagged("NUM", "DET", "PRON")
    return not is_counted and is_call(phrase.scope, "¬") and not is_call(predicate, "being")


def _is_habit(scope: Term, at: Site) -> bool:
    """*Dogs bark* is about dogs in general, and *dogs barked* about some."""
    if at.sheet.same_situation:
        return False
    verbs = at.words.verb_group(scope)
    is_ongoing = verbs & at.words.tagged("VERB.ger")
    return at.words.tense(verbs, at.tense) is not Tense.PAST and not is_ongoing


def _is_lacking(binder: Const, phrase: Phrase, at: Site) -> bool:
    """Who *avoids meat* or *lacks a car* avoids or lacks all of them."""
    governor = _governor(phrase)
    if binder.name != "∃" or governor is None:
        return False
    signature = at.words.signature(governor, Complement.OBJECT)
    if signature is None or signature.if_asserted != DENIED:
        return False
    return signature.name == "absence" or not binder.tokens


def _governor(phrase: Phrase) -> Const | None:
    """The main predicate of the scope, if the phrase is not its subject."""
    *_, predicate = spine(phrase.scope)
    if isinstance(predicate, App) and isinstance(predicate.head, Const):
        return None if predicate.args[0] == phrase.var else predicate.head
    return None


def counted(phrase: Phrase, amount: Amount, at: Site) -> Box:
    """Draw a phrase with an amount: some group reaches one bound, and none reaches the other."""
    phrase = phrase._replace(cue=at.words.spelt(amount.tokens))
    if amount.name == amounts.ONLY:
        return _only(phrase, at)
    if amount.name == amounts.BOTH:
        at.sheet.note(f"there are two: {_key(phrase, at)}")
        return every(phrase, at, "2")
    if amount.reached == counts.ALL:
        return every(phrase, at)
    boxes = []
    if amount.reached is not None:
        may_recur = amount.name == amounts.COUNTED and amount.unreached is None
        boxes.append(_reaching(phrase, amount.reached, at, may_recur))
    if amount.unreached is not None:
        boxes.append(negation(_reaching(phrase, amount.unreached, at.negated()), phrase.cue))
    return conjunction(*boxes)


def _reaching(phrase: Phrase, size: str, at: Site, may_recur: bool = False) -> Box:
    """Where no more than a few do something, half of them do not either."""
    box = some(phrase, size, at, may_recur)
    if size == counts.BEYOND_FEW and not at.is_positive and at.sheet.implies():
        return disjunction(box, some(phrase, counts.HALF, at), cue=phrase.cue)
    return box


def _key(phrase: Phrase, at: Site) -> str:
    return "" if phrase.restrictor is None else at.words.key(phrase.restrictor)


def _size(phrase: Phrase, referent: Referent, size: str, at: Site) -> Fact:
    """A referent with a size stands for a group: what is said of it is said of each member."""
    standard = _key(phrase, at) if size in counts.SHARES else ""
    return Fact(size, Kind.COUNT, (referent, referent), standard=standard, word=phrase.cue)


def some(phrase: Phrase, size: str, at: Site, may_recur: bool = False) -> Box:
    """Some group of this size fits the restrictor and the scope.

    With `may_recur`, another sentence about the same situation may be about the same group.
    """
    var, restrictor, scope, _ = phrase
    if size == ANY and restrictor is not None and _is_predicate(phrase):
        return at._replace(predicated={**at.predicated, var: restrictor}).draw(scope)
    if size not in counts.SHARES and (operator := _intensional_operator(phrase, at)):
        rest = phrase._replace(scope=replaced(scope, operator.__eq__, operator.args[-1]))
        return worlds.under_operator(operator, lambda site: some(rest, size, site), at)
    referent = new_referent()
    where = at._replace(world=SOUGHT) if _is_sought(phrase, at) else at
    restriction = described(var, restrictor, referent, where)
    sizes = [] if size == ANY else [_size(phrase, referent, size, at)]
    restriction = conjunction(restriction, stating(*sizes))
    if size in counts.SHARES:
        _take_for_granted(phrase, [size], at)
    if restrictor is not None and at.is_top:
        if size in counts.MAJORITIES:
            at.sheet.mentions.append(Mention(referent, (), (), _key(phrase, at)))
        elif may_recur and at.sheet.same_situation:
            mention(var, restrictor, referent, at)
    return conjunction(restriction, _within(phrase, restriction, at).draw(scope))


def _is_sought(phrase: Phrase, at: Site) -> bool:
    """Whether the phrase is the object of a verb such as *look for*, and so need not exist."""
    if not at.words.tokens_in("intensional") or _governor(phrase) is None:
        return False
    *_, predicate = spine(phrase.scope)
    return bool(tokens_of(predicate) & at.words.tokens_in("intensional"))


def _within(phrase: Phrase, restriction: Box, at: Site) -> Site:
    """The site of the scope, once the box that introduces the phrase is drawn."""
    site = at.binding(phrase.var, restriction.referents[0])
    return site._replace(restrictions=(*at.restrictions, restriction))


def _is_predicate(phrase: Phrase) -> bool:
    """Whether the phrase only follows a copula, as in *is a doctor*."""
    uses = [x for x in subterms(phrase.scope) if isinstance(x, App) and phrase.var in x.args]
    return bool(uses) and all(is_call(x, "=") and x.args[0] != phrase.var for x in uses)


def _intensional_operator(phrase: Phrase, at: Site) -> App | None:
    """The modal that an object belongs under: who *must buy a car* has no car in mind."""
    for part in spine(phrase.scope):
        if not isinstance(part, App) or is_call(part, "¬", "∀", GENERIC) or modified(part) is None:
            return None
        if worlds.opens_world(part, at):
            is_subject = subject_of(part) == phrase.var
            return None if is_subject or len(part.args) > 1 else part
    return None


def _take_for_granted(phrase: Phrase, sizes: list[str], at: Site) -> None:
    """*All dogs* and *most dogs* take for granted that there are dogs."""
    if phrase.restrictor is None or variables(phrase.restrictor) - {phrase.var}:
        return
    site, referent = at.at_top()._replace(is_top=False), new_referent()
    facts = [_size(phrase, referent, size, at) for size in sizes]
    box = conjunction(described(phrase.var, phrase.restrictor, referent, site), stating(*facts))
    at.sheet.given.append(at.closed(box))


def every(phrase: Phrase, at: Site, *sizes: str) -> Box:
    if exception := _exception(phrase, at):
        return _all_except(phrase, exception, at, holds=True)
    if at.is_top:
        is_always = phrase.restrictor is not None and is_time(phrase.restrictor, at)
        _take_for_granted(phrase, [counts.ALL, *sizes, *([counts.MANY] if is_always else [])], at)
    restriction = described(phrase.var, phrase.restrictor, new_referent(), at.negated())
    scope = _within(phrase, restriction, at).embedded().draw(phrase.scope)
    return implication(restriction, scope, phrase.cue)


def _only(phrase: Phrase, at: Site) -> Box:
    """*Only students smoke*: some do, and nothing that is no student does."""
    var, restrictor, scope, cue = phrase
    prejacent = _presupposed(lambda site: some(phrase, ANY, site), at)
    other = new_referent()
    anything = introducing(other, equality(other, other, at.world))
    others_do = conjunction(anything, at.negated().binding(var, other).draw(scope))
    boxes = [prejacent, implication(others_do, description_of(var, restrictor, other, at), cue)]
    return conjunction(*boxes, _no_alternative(others_do, at.words.described(var, restrictor), at))


def _no_alternative(doing: Box, singled_out: Description, at: Site) -> Box:
    """Who drinks only tea drinks no coffee. `doing` introduces what is drunk, and says that."""
    if not singled_out.noun or not at.is_positive or not at.sheet.implies():
        return TRUE
    state, noun = new_referent(), singled_out.noun
    unlike = introducing(state, Fact(noun, Kind.UNLIKE, (state, doing.referents[0]), word=noun))
    return negation(conjunction(doing, unlike))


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


class Excepted(NamedTuple):
    """What follows *except*: a name or description, or the variable of an indefinite."""

    word: Const
    term: Term
    restrictor: Term | None


def _exception(phrase: Phrase, at: Site) -> Excepted | None:
    if not at.words.tokens_in("exception") & ~at.settled:
        return None
    nearby = [*spine(phrase.scope), *subterms(phrase.restrictor or phrase.var)]
    for part in nearby:
        match part:
            case App(Const() as word, args) if at.words.in_class(word, "exception"):
                terms = [x for x in args if is_individual(x) and x != phrase.var]
                if terms and not word.tokens & at.settled:
                    return Excepted(word, terms[0], _restrictor_of(terms[0], nearby))
    return None


def _restrictor_of(term: Term, nearby: list[Term]) -> Term | None:
    for part in nearby:
        match part:
            case App(Const() as binder, (Lam(var, body),)) if var == term:
                return restrictor_and_scope(binder, body)[0]
    return None


def none_except(cue: Const, body: Term, at: Site) -> Box | None:
    """Draw *nobody except Jan*, if that is what this negation is."""
    match body:
        case App(Const("∃") as binder, (Lam(var, inner),)):
            phrase = Phrase(var, *restrictor_and_scope(binder, inner), at.words.spelt(cue.tokens))
            if exception := _exception(phrase, at):
                return _all_except(phrase, exception, at, holds=False)
    return None


def _all_except(phrase: Phrase, exception: Excepted, at: Site, holds: bool) -> Box:
    """The scope holds, or fails, of all but the exceptions, and for those it is the other way."""
    word, term, restrictor = exception
    at = at.settling(word.tokens).embedded()
    member = new_referent()
    if restrictor is not None and isinstance(term, Var):
        cases = [description_of(term, restrictor, member, at)]
        at = at.binding(term, member).settling(tokens_of(restrictor))
    else:
        parts = term.args if isinstance(term, App) and is_call(term, "and", "or") else (term,)
        found = [individual(part, at) for part in parts]
        cases = [conjunction(x.box, stating(equality(member, x.referent))) for x in found]
    restriction = described(phrase.var, phrase.restrictor, member, at)
    site = _within(phrase, restriction, at)
    does, does_not = (
        site.draw(phrase.scope),
        negation(site.negated().draw(phrase.scope), phrase.cue),
    )
    usual, unusual = (does, does_not) if holds else (does_not, does)
    rule = implication(restriction, disjunction(usual, *cases), phrase.cue)
    exceptions = (conjunction(restriction, case, unusual) for case in cases)
    if holds:
        is_excepted = conjunction(restriction, disjunction(*cases))
        rule = conjunction(rule, implication(is_excepted, does_not, phrase.cue))
    elif isinstance(term, Var):
        kind = at.words.described(term, restrictor)
        rule = conjunction(rule, _no_alternative(conjunction(restriction, does), kind, at))
    return conjunction(rule, *(_apart(box) for box in exceptions))


def _apart(box: Box) -> Box:
    """The same, but with referents that no box beside it shares."""
    return Box(negated=(Box(negated=(box,)),))
