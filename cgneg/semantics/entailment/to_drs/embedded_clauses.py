"""Clauses and infinitives under a verb or adjective, and what the word says of them."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic.queries import constant_names, head_of, is_call, replaced
from cgneg.logic.terms import PROPERTY, App, Const, E, Lam, T, Term, Var, arrow
from cgneg.semantics.entailment.drs import (
    ACTUAL,
    TRUE,
    Access,
    Box,
    Kind,
    Referent,
    Tense,
    conjunction,
    disjunction,
    introducing,
    negation,
    new_referent,
)
from cgneg.semantics.entailment.to_drs import aspect, worlds
from cgneg.semantics.entailment.to_drs.individuals import individual
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    THAT,
    WHETHER,
    conjuncts,
    first_argument,
    is_formula,
    is_individual,
    is_unsaid,
    spine,
    variables,
)
from cgneg.semantics.entailment.to_drs.worlds import Drawing, Monotonicity, modal_of
from cgneg.semantics.signatures import ASSERTED, DENIED, PRESUPPOSED, Complement, Signature


class Governed(NamedTuple):
    """The clause that a predicate is about."""

    term: Term
    signature: Signature | None
    participants: list[Term]  # the predicate's own subject and objects
    site: Site  # the predicate's, without the modifier that the clause came in


def clause_drawing(term: Term, controller: Term | None) -> Drawing:
    """Draws a complement. An infinitive has the controller, or else the site's, as its subject."""

    def draw(at: Site) -> Box:
        body, introduction = term, TRUE
        if is_call(body, THAT, WHETHER):
            body = body.args[-1]
        if controller is not None:
            subject = individual(controller, at)
            introduction, at = subject.box, at._replace(controller=subject.referent)
        while isinstance(body, Lam):
            if at.controller is None or body.var.type != E:
                return _opaque(term, at)
            at, body = at.binding(body.var, at.controller), body.body
        drawn = at._replace(description=None).draw(body) if is_formula(body) else _opaque(term, at)
        return conjunction(introduction, drawn)

    return draw


def _opaque(term: Term, at: Site) -> Box:
    state = new_referent()
    return introducing(state, at.fact(at.words.key(term), Kind.LOGICAL, (state, state)))


def _controller(head: Const, objects: Sequence[Term], at: Site) -> Term | None:
    """*She forced him to leave* is about him, and *she promised him to leave* about her."""
    return objects[-1] if objects and not at.words.in_set(head, "promising") else None


def content(head: Const, term: Term, objects: Sequence[Term], event: Referent, at: Site) -> Box:
    """Say that an event is about a clause, which need not be so."""
    signature = _signature(head, term, at)
    direction = worlds.direction_of(head, signature, at)
    # *Driving fast is dangerous* says nothing of driving, nor of driving fast at night.
    is_judgement = signature is None and at.words.is_adjective(head)
    body = clause_drawing(term, _controller(head, objects, at))
    if _is_answered(term, signature):  # who knows whether p knows that p, or that not p
        answers = body, lambda site: negation(body(site.negated()))
        site = at.afresh().embedded()
        return disjunction(
            *(worlds.content_of(event, x, Monotonicity.UPWARD, site) for x in answers)
        )
    if is_judgement or is_call(term, WHETHER):
        direction = Monotonicity.NEITHER
    return worlds.content_of(event, body, direction, at.afresh())


def _is_answered(term: Term, signature: Signature | None) -> bool:
    """Whether this is a yes-or-no question under a word that tells of its answer."""
    if signature is None or signature.if_asserted not in (ASSERTED, PRESUPPOSED):
        return False
    return is_call(term, WHETHER) and "which" not in constant_names(term)


def _is_infinitive(term: Term, at: Site) -> bool:
    if is_call(term, THAT):
        clause = term.args[-1]
        subject = first_argument(clause)
        return subject is not None and is_unsaid(subject) and not at.words.verbs.is_finite(clause)
    return isinstance(term, Lam) or (is_formula(term) and not at.words.verbs.is_finite(term))


def _signature(head: Const, term: Term, at: Site) -> Signature | None:
    if _is_infinitive(term, at):
        return at.words.signature(head, Complement.INFINITIVE, Complement.CLAUSE, Complement.OBJECT)
    return at.words.signature(head, Complement.CLAUSE)


def _governed(head: Const, args: Sequence[Term], at: Site) -> Governed | None:
    """The predicate's clause: an argument, or else one that came as a modifier."""
    words = at.words
    participants = list(filter(is_individual, args))
    for term in args:
        if not is_individual(term):
            return Governed(term, _signature(head, term, at), participants, at)
    for modifier in at.modifiers:
        is_link = not modifier.head.tokens or words.in_set(modifier.head, "governed")
        if is_link and len(modifier.args) == 1 and not is_individual(term := modifier.args[0]):
            others = tuple(other for other in at.modifiers if other is not modifier)
            site = at._replace(modifiers=others)
            return Governed(term, _signature(head, term, at), participants, site)
    return None


def as_operator(head: Const, args: Sequence[Term], at: Site) -> Box | None:
    """Draw a predicate that is nothing but a logical word, such as *true*, *able* or *stop*."""
    words = at.words
    if head.name == "=" and is_call(args[0], THAT):  # it is *the case*, or *a fact*, that
        noun = _predicated_noun(args[-1], at)
        return as_operator(Const("is", PROPERTY, words.tokens_of(noun)), args[:1], at)
    cue = words.written(head)
    governed = _governed(head, args, at)
    if governed is None:
        return _modal_of_noun(head, args, at)
    term, signature, participants, site = governed
    said = [x for x in participants if not is_unsaid(x)]
    if len(said) > 1 and isinstance(said[0], Const) and words.in_set(said[0], "anticipating"):
        return as_operator(head, [SOMEONE, *args[1:]], at)  # het is hem toegestaan te rijden
    if is_call(term, WHETHER) or len(said) > 1:
        return None
    if not said and _is_infinitive(term, at):
        said, site = _experiencers(site)
    body = clause_drawing(term, _implicit_subject(term, said, at))
    if modal := modal_of(head, at):
        is_ruling = modal.way is Access.PERMITTED and words.is_active_verb(head)
        if said and is_ruling and not words.in_set(head, "raising"):
            return None  # *she forbids smoking* also says who does
        if not said and _is_infinitive(term, at):
            body = _for_you_too(term, body)
        return worlds.under_modal(modal, body, cue, site)
    if signature is None:
        return None
    if signature.name == "cessation":
        return aspect.stopped(body, cue, site)
    if not said and not site.modifiers and not _is_infinitive(term, at):
        if signature.name == "implicative":
            return body(site)
        if signature.name == "counter-implicative":
            return negation(body(site.negated()), cue)
    return None


def _predicated_noun(phrase: Term, at: Site) -> Term:
    return at.predicated.get(phrase, phrase) if isinstance(phrase, Var) else phrase


def _for_you_too(infinitive: Term, body: Drawing) -> Drawing:
    """What *it is allowed* or *possible to* do, *you* may or can do."""

    def draw(at: Site) -> Box:
        hearers = (Const(name, E) for name in sorted(at.words.members("generic-you")))
        others = [clause_drawing(infinitive, x)(at) for x in hearers] if at.is_assumed() else []
        return conjunction(body(at), *others)

    return draw


def _experiencers(at: Site) -> tuple[list[Term], Site]:
    """Take the *Jan* of *het is Jan verboden te roken* out of the waiting modifiers."""
    own = [x for x in at.modifiers if x.head.name == "for" and all(map(is_individual, x.args))]
    others = tuple(x for x in at.modifiers if x not in own)
    return [person for modifier in own for person in modifier.args], at._replace(modifiers=others)


def _implicit_subject(term: Term, participants: Sequence[Term], at: Site) -> Term | None:
    """Whom an infinitive is about: the last participant, or else anyone."""
    if not _is_infinitive(term, at):
        return None
    return participants[-1] if participants else SOMEONE


def _modal_of_noun(head: Const, args: Sequence[Term], at: Site) -> Box | None:
    """*Smoking is forbidden*: it occurs in no world where the rules are kept."""
    said = [x for x in args if not is_unsaid(x)]
    if len(said) != 1 or at.description is not None or at.words.is_active_verb(head):
        return None
    if not (modal := modal_of(head, at)):
        return None
    (act,) = said
    occurs = App(Const("occur", PROPERTY), (act,))
    if isinstance(act, Const) and act.tokens & at.words.tagged("VERB.inf", "VERB.ger"):
        occurs = App(act._replace(type=PROPERTY), (SOMEONE,))
    cue = at.words.written(head)
    return worlds.under_modal(modal, lambda site: site.draw(occurs), cue, at)


def with_implications(said: Box, head: Const, args: Sequence[Term], at: Site) -> Box:
    """Add to a predicate what follows for its clause, by the word's signature."""
    if _has_fact_as_subject(head, args, at):
        at.project(clause_drawing(args[0], None)(at.afresh().at_top().embedded()))
        return said
    if doer := _doer_of_judged_act(head, args, at):
        past = at.afresh().at_top().embedded()._replace(fixed_tense=Tense.PAST, controller=None)
        return conjunction(said, clause_drawing(args[0], None if is_unsaid(doer) else doer)(past))
    governed = _governed(head, args, at)
    if governed is None or is_call(governed.term, WHETHER):
        return said
    term, signature, _, site = governed
    cue = at.words.written(head)
    if _is_infinitive(term, at):  # it shares the time and place of its verb
        own = at.words.signed_tokens(head)
        site = site._replace(modifiers=tuple(x for x in site.modifiers if not x.head.tokens & own))
        objects = _objects_before_clause(args)
        is_anyone = len(args) == 2 and is_unsaid(args[0]) and at.words.is_active_verb(head)
        is_anyone = is_anyone or not any(map(is_individual, args))  # het is niet gelukt om
        body = clause_drawing(term, SOMEONE if is_anyone else _controller(head, objects, at))
        if at.words.in_class(head, "looking-back"):  # who regrets leaving has left
            site.project(body(site.afresh().at_top().embedded()._replace(fixed_tense=Tense.PAST)))
            return said
    else:
        body, site = clause_drawing(term, None), site.afresh()
        if signature and signature.if_asserted == PRESUPPOSED:
            site.project(body(site.at_top().embedded()))
            return said
    if at.is_positive and (modal := modal_of(head, at)) and at.sheet.implies():  # she forbids him
        if modal.way is Access.PERMITTED and site.tense is Tense.PAST:  # and the ban stands
            site = site._replace(tense=Tense.PAST | Tense.PRESENT)
        return conjunction(said, worlds.under_modal(modal, body, cue, site))
    if at.words.in_class(head, "excessive") and at.is_assumed():  # too young to vote
        body = _with_thing_as_object(term, args[0], at) or body
        return conjunction(said, worlds.under_modal(worlds.CANNOT, body, cue, site))
    is_needed = at.words.in_set(head, "attempting") or at.words.in_class(head, "sufficing")
    if is_needed and not at.is_positive and at.sheet.implies():  # not old enough, so cannot
        return disjunction(said, worlds.under_modal(worlds.CAN, body, cue, site), cue=cue)
    if (attitude := _attitude(head, signature, at)) and at.is_positive and at.sheet.implies():
        said = conjunction(said, worlds.held(attitude, body, site))
    return implied(said, signature, body, cue, site)


def _attitude(verb: Const, signature: Signature | None, at: Site) -> str | None:
    """The name for a person's beliefs or decisions, which cannot contradict each other."""
    if signature and signature.name == "belief":
        return "attitude: belief"
    is_single_minded = at.words.in_set(verb, "single-minded") and not at.modifiers
    return f"attitude: {verb.name}" if is_single_minded else None


def _with_thing_as_object(infinitive: Term, subject: Term, at: Site) -> Drawing | None:
    """A box that is *too heavy to lift* is what is lifted, and does not lift."""
    clause = infinitive.body if isinstance(infinitive, Lam) else infinitive
    *_, predicate = spine(clause.args[0] if is_call(clause, THAT) else clause)
    match predicate:
        case App(Const() as verb, (doer,)) if not at.words.is_being(subject):
            passive = App(verb._replace(type=arrow(E, E, T)), (doer, subject))
            return clause_drawing(replaced(infinitive, predicate, passive), SOMEONE)
    return None


def _has_fact_as_subject(head: Const, args: Sequence[Term], at: Site) -> bool:
    """In *that he left proves nothing*, he left: only a fact proves anything."""
    if len(args) < 2 or not is_call(args[0], THAT) or _is_infinitive(args[0], at):
        return False
    if _judgement(head, args, at, "judging-noun"):
        return at.world == ACTUAL  # it *would be* a pity
    return at.words.in_set(head, "showing", "costing-act") and at.words.is_active_verb(head)


def _judgement(head: Const, args: Sequence[Term], at: Site, *sets: str) -> Term | None:
    """The noun phrase of *is a relief* or *was a mistake*, if its noun is in one of the sets."""
    if head.name != "=":
        return None
    phrase = _predicated_noun(args[-1], at)
    nouns = filter(None, map(head_of, conjuncts(phrase)))
    return phrase if any(at.words.in_set(noun, *sets) for noun in nouns) else None


def _doer_of_judged_act(head: Const, args: Sequence[Term], at: Site) -> Term | None:
    """Who did not practise, if *not practising cost him the title* or *was a mistake of his*."""
    if len(args) < 2 or not is_call(args[0], THAT) or not _is_infinitive(args[0], at):
        return None
    is_past = Tense.PAST in at.tense and at.tense is not Tense.TIMELESS
    is_stated = at.is_positive and at.world == ACTUAL and not _is_unreal(head, at)
    if not is_past or not is_stated or not at.sheet.implies():
        return None
    if at.words.in_set(head, "costing-act"):
        return args[1] if len(args) == 3 and at.words.is_being(args[1]) else None
    if (judgement := _judgement(head, args, at, "judging-noun", "misstep")) is None:
        return None
    owners = (x.args[-1] for x in conjuncts(judgement) if is_call(x, "of", *at.words.members("of")))
    *_, act = spine(args[0].args[0])
    is_passive = isinstance(act, App) and len(act.args) > 1 and is_call(act.args[-1], "ι")
    return next((x for x in owners if not variables(x)), SOMEONE if is_passive else None)


def _is_unreal(head: Const, at: Site) -> bool:
    """Whether a verb group may tell what would have been: *had hem de titel gekost*."""
    verbs = at.auxiliaries | head.tokens
    return bool(verbs & at.words.tokens_in("counterfactual") and verbs & at.words.verbs.participles)


def _objects_before_clause(args: Sequence[Term]) -> list[Term]:
    """The objects that may control an infinitive: all of them, if the infinitive is the subject."""
    leading = list(takewhile(is_individual, args))
    return leading[1:] if leading else list(filter(is_individual, args))


def implied(said: Box, signature: Signature | None, body: Drawing, cue: str, at: Site) -> Box:
    """A word's box, with what follows for its complement: *forgot to pay*, so did not pay."""
    if signature is None or not signature.entails:
        return said
    is_assumed = at.is_assumed()
    follows = signature.if_asserted if is_assumed else signature.if_denied
    if follows not in (ASSERTED, DENIED) or not (is_assumed or at.sheet.is_claim):
        return said
    site = at._replace(is_positive=at.sheet.is_claim)
    outcome = body(site) if follows == ASSERTED else negation(body(site.negated()), cue)
    if is_assumed:
        return conjunction(said, outcome)
    # Under a negation: neither the predicate, nor the opposite of what its denial brings.
    return disjunction(said, negation(outcome, cue), cue=cue)
