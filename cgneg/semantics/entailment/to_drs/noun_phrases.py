"""Which quantifier a noun phrase is: by its determiner, its amount, or its having neither."""

from cgneg.lexicon.shapes import BEING, THAT
from cgneg.logic.queries import is_call, replaced, tokens_of
from cgneg.logic.terms import AND, NOT, PROPERTY, App, Const, E, Lam, Term, subterms
from cgneg.logic.token_sets import TokenSet
from cgneg.semantics.entailment import counts
from cgneg.semantics.entailment.drs import (
    ACTUAL,
    Access,
    Box,
    Tense,
    conjunction,
    disjunction,
    negation,
)
from cgneg.semantics.entailment.to_drs import amounts, bare_nouns, exclusives, lists, worlds
from cgneg.semantics.entailment.to_drs.amounts import ANY, Amount
from cgneg.semantics.entailment.to_drs.individuals import (
    is_time,
)
from cgneg.semantics.entailment.to_drs.quantifiers import (
    Phrase,
    bounded,
    every,
    governor_of,
    phrase_key,
    some,
)
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    GENERIC,
    is_negated,
    is_unsaid,
    restrictor_and_scope,
    spine,
)
from cgneg.semantics.signatures import DENIED, Complement

EVER = "it speaks of all occasions"


def bound_phrase(binder: Const, scope: Lam, at: Site) -> Box:
    """Draw a phrase that the term binds with ∃, ∀ or `gen`."""
    words = at.words
    restrictor, body = restrictor_and_scope(binder, scope.body)
    phrase = Phrase(scope.var, restrictor, body, words.spelt(binder.tokens))
    if scope.var in at.bound and tokens_of(restrictor or binder) & at.settled:  # an exception
        return at.draw(body)
    if restrictor is not None and is_time(restrictor, at):
        _note_occasions(binder, at)
    if denial := _lasting_denial(phrase, at):
        at.sheet.note(f"it has lasted: {phrase_key(phrase, at)}")
        return at.draw(denial)
    if act := bare_nouns.as_infinitive(binder, restrictor, at):
        return at.draw(replaced(body, scope.var, act))
    if possibility := _as_possibility(binder, phrase, at):
        return at.draw(possibility)
    if amount := words.amounts.of(App(binder, (scope,))):
        return with_amount(phrase, amount, at)
    if binder.name == GENERIC and binder.tokens:  # wie te laat komt: perhaps nobody does
        return _universal(phrase, at.embedded())
    if binder.name == "∀" or _is_free_choice(binder, at):
        return _universal(phrase, at)
    if _is_lacking(binder, phrase, at):  # who denies fever does not grant that there is any
        clauses = lists.one_by_one(App(binder, (scope,)))
        return conjunction(*map(at.draw, clauses)) if clauses else _universal(phrase, at.embedded())
    is_bare_subject = not binder.tokens and bare_nouns.is_subject(phrase, at)
    if is_bare_subject and (denial := bare_nouns.as_existence(phrase, at)):
        return at.draw(denial)
    if not binder.tokens and (name := bare_nouns.as_name(phrase, is_bare_subject, at)):
        return at.binding(scope.var, name).draw(body)
    if is_call(body, "¬") and bare_nouns.is_denied_topic(binder, phrase, at):
        return at.draw(App(body.head, (_bound(binder, phrase._replace(scope=body.args[0])),)))
    is_generic = binder.name == GENERIC or (is_bare_subject and bare_nouns.is_kind(phrase, at))
    if is_generic and bare_nouns.is_habit(body, at):
        return _as_a_rule(phrase, at)
    may_recur = at.sheet.same_situation and not words.is_partitive(binder, restrictor)
    may_recur = may_recur or bare_nouns.lacks_its_article(binder, phrase, at)
    return some(phrase, ANY, at, may_recur)


def _as_a_rule(phrase: Phrase, at: Site) -> Box:
    """A kind does a thing or does not: if it is false that bats are blind, bats are not blind."""
    rule = some(phrase, counts.TYPICAL, at)
    if at.is_positive or at.restrictions or at.world != ACTUAL or not at.sheet.implies():
        return rule
    opposite = some(phrase._replace(scope=App(NOT, (phrase.scope,))), counts.TYPICAL, at.negated())
    return disjunction(rule, negation(opposite))


def with_amount(phrase: Phrase, amount: Amount, at: Site) -> Box:
    """Draw a phrase with any word for an amount, *only* and *all* among them."""
    phrase = phrase._replace(cue=at.words.spelt(amount.tokens))
    if amount.name == amounts.ONLY:
        return _only(phrase, at)
    if amount.name == amounts.BOTH:
        at.sheet.note(f"there are two: {phrase_key(phrase, at)}")
        return every(phrase, at, "2")
    if amount.reached == counts.ALL:
        return _universal(phrase, at)
    return bounded(phrase, amount, at)


def _only(phrase: Phrase, at: Site) -> Box:
    """A word for *only* may be parsed as a determiner, and the name after it as a noun."""
    match phrase.restrictor:
        case App(Const() as name, (_,)) if name.tokens & at.words.tagged("PROPN"):
            bearer = name._replace(type=E)
            return exclusives.only_individual(bearer, phrase.var, phrase.scope, phrase.cue, at)
    return exclusives.only(phrase, at)


def _universal(phrase: Phrase, at: Site) -> Box:
    with_exception = exclusives.every_except(phrase, at)
    return every(phrase, at) if with_exception is None else with_exception


def over_modal(modal: App, at: Site) -> Box | None:
    """An upper bound stands over *may*: who may take at most two may not take three."""
    if not at.words.amounts.of_phrases or not isinstance(modal.head, Const):
        return None
    meaning = worlds.modal_of(modal.head, at)
    if meaning is None or len(modal.args) != 1:
        return None
    for part in spine(modal.args[0]):
        if is_call(part, "¬"):
            return None
        if is_call(part, "∃") and (amount := at.words.amounts.of(part)):
            is_limit = amount.unreached is not None and meaning.force is worlds.Force.SOME
            if is_limit or amount.name == amounts.ONLY:
                return with_amount(_outside(part, modal), amount, at)
    return None


def _outside(quantifier: App, term: App) -> Phrase:
    """The phrase that a quantifier inside a term makes, if it has the whole term as its scope."""
    binder, (scope,) = quantifier.head, quantifier.args
    assert isinstance(binder, Const) and isinstance(scope, Lam)
    restrictor, body = restrictor_and_scope(binder, scope.body)
    return Phrase(scope.var, restrictor, replaced(term, quantifier, body), "")


def _note_occasions(binder: Const, at: Site) -> None:
    """*He does not come* may be about one occasion, so *he never comes* does not follow from it."""
    is_never = not at.is_positive and at.words.is_cue(binder)
    if is_never or at.sheet.implies():
        at.sheet.note(EVER)


def _lasting_denial(phrase: Phrase, at: Site) -> Term | None:
    """What *draait al jaren niet* says of the present: the clause without this phrase."""
    words = at.words
    lasting = words.tokens_in("lasting")
    if not (lasting and at.is_top and lasting & words.tokens_of(phrase.restrictor or phrase.var)):
        return None
    if words.verbs.tense(words.verbs.of(phrase.scope), at.tense) is not Tense.PRESENT:
        return None
    periods = (
        x for x in spine(phrase.scope) if is_call(x, "during", "by") and x.args[0] == phrase.var
    )
    period = next(periods, None)
    if not isinstance(period, App) or not is_negated(phrase.scope):
        return None
    return replaced(phrase.scope, period, period.args[-1])


def _bound(binder: Const, phrase: Phrase) -> Term:
    """The term in which ∃ binds a phrase that has a restrictor."""
    assert phrase.restrictor is not None
    return App(binder, (Lam(phrase.var, App(AND, (phrase.restrictor, phrase.scope))),))


def _as_possibility(binder: Const, phrase: Phrase, at: Site) -> Term | None:
    """*A fracture is possible* as *it is possible that there is a fracture*."""
    if binder.name != "∃" or phrase.restrictor is None or at.description is not None:
        return None
    *_, predicate = spine(phrase.scope)
    match predicate:
        case App(Const() as word, (*agent, last)) if last == phrase.var and all(
            map(is_unsaid, agent)
        ):
            modal = worlds.modal_of(word, at)
            if modal and modal.way is Access.POSSIBLE and not at.words.is_active_verb(word):
                exists = _bound(binder, phrase._replace(scope=App(BEING, (phrase.var,))))
                said = App(word._replace(type=PROPERTY), (App(THAT, (exists,)),))
                return (
                    said if predicate is phrase.scope else replaced(phrase.scope, predicate, said)
                )
    return None


def _is_free_choice(binder: Const, at: Site) -> bool:
    """Whether this is the *any* of *anyone can swim*, which no negation or amount stands over."""
    words = at.words
    if not words.in_class(binder, "free-choice") or at.description or words.amounts.tokens:
        return False
    return at.is_top or (at.is_positive and words.in_class(binder, "freely-chosen"))


def _is_lacking(binder: Const, phrase: Phrase, at: Site) -> bool:
    """Who *avoids meat*, *hates rain* or *lacks a car* avoids, hates or lacks all of them."""
    is_averse = at.words.tokens_in("averse") and at.is_positive
    tested = at.words.tokens_in("tested-for")
    if tested and not binder.tokens and _follows(phrase, tested):
        return True
    may_lack = at.words.has_denying_verb or at.words.tokens_in("lacking")
    if not (is_averse or may_lack) or binder.name != "∃":
        return False
    governor = governor_of(phrase)
    if governor is None or not _is_object(phrase, at):
        return False
    if at.words.in_class(governor, "lacking"):
        return True
    if is_averse and at.words.in_class(governor, "averse"):
        return not binder.tokens
    signature = at.words.signature(governor, Complement.OBJECT)
    if signature is None or signature.if_asserted != DENIED:
        return False
    return signature.name == "absence" or not binder.tokens


def _is_object(phrase: Phrase, at: Site) -> bool:
    """Whether the main predicate has the phrase as an argument, or after its own preposition."""
    *_, predicate = spine(phrase.scope)
    return phrase.var in subterms(predicate) or _follows(phrase, at.words.governed_prepositions)


def _follows(phrase: Phrase, prepositions: TokenSet) -> bool:
    """Whether the phrase is the object of one of these prepositions."""
    calls = (x for x in spine(phrase.scope) if isinstance(x, App))
    return any(
        tokens_of(x.head) & prepositions and phrase.var in subterms(x.args[0]) for x in calls
    )
