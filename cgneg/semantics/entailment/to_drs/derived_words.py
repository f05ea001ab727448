"""Words that are drawn by means of a verb as well: *readable* as *can be read*."""

from collections.abc import Sequence

from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic.terms import Const, Term
from cgneg.logic.token_sets import NO_TOKENS
from cgneg.semantics.entailment.drs import Box
from cgneg.semantics.entailment.to_drs import worlds
from cgneg.semantics.entailment.to_drs.fact_names import unspoken_verb
from cgneg.semantics.entailment.to_drs.known_lemmas import verb_of_ability
from cgneg.semantics.entailment.to_drs.opposed_words import partners
from cgneg.semantics.entailment.to_drs.predicates import main_predicate
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import is_individual, is_unsaid


def by_its_verb(head: Const, args: Sequence[Term], at: Site) -> Box | None:
    """Draw a predicate in both of its wordings, if it has two."""
    if at.description is not None or not all(map(is_individual, args)):
        return None
    if len(args) == 1 and (verb := verb_of_ability(head.name, at.words.sentence.lexicon)):
        return at.alike(main_predicate(head, args, at), _can_be_done(verb, head, args[0], at))
    site = at._replace(auxiliaries=at.auxiliaries | head.tokens)
    for other in partners(head, "with-empty-object", at):  # de lamp doet het
        if _has_empty_object(args, at):
            works = main_predicate(unspoken_verb(other.name, 1), args[:1], site)
            return at.alike(main_predicate(head, args, at), works)
    if len(args) == 2 and at.words.in_set(head, "receiving") and not is_unsaid(args[0]):
        give = unspoken_verb(min(at.words.members("gift-verb")), 3)
        return at.alike(
            main_predicate(head, args, at), main_predicate(give, [SOMEONE, *args], site)
        )
    return None


def _has_empty_object(args: Sequence[Term], at: Site) -> bool:
    """Whether a thing is the subject, and the object is a bare *het*."""
    match args:
        case subject, Const() as pronoun if at.words.in_set(pronoun, "anticipating"):
            return not is_unsaid(subject) and not at.words.is_being(subject)
    return False


def _can_be_done(verb: str, adjective: Const, thing: Term, at: Site) -> Box:
    tense = at.words.verbs.tense(at.auxiliaries | adjective.tokens, at.tense, is_state=True)
    site = at._replace(tense=tense, auxiliaries=NO_TOKENS, controller=None)
    done = unspoken_verb(verb, 2)
    cue = at.words.written(adjective)
    return worlds.under_modal(
        worlds.CAN, lambda where: main_predicate(done, [SOMEONE, thing], where), cue, site
    )
