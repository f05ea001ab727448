"""Comparisons of two individuals, each drawn as the one's exceeding the other.

*Ben is younger than Anna* says that Anna is older than Ben. *Ben is as old as Anna* says that she
is not.
"""

from cgneg.logic.terms import App, Const, Term
from cgneg.semantics.entailment.drs import Box, conjunction, negation
from cgneg.semantics.entailment.knowledge import PHRASE
from cgneg.semantics.entailment.to_drs.fact_names import THAN
from cgneg.semantics.entailment.to_drs.predicates import main_predicate
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import is_individual


def comparison(word: Const, standard: Term, body: Term, at: Site) -> Box | None:
    """Draw an adjective with its *than* or *as*, if this is one."""
    words = at.words
    match body:
        case App(Const() as adjective, (subject,)) if all(map(is_individual, (subject, standard))):
            pass
        case _:
            return None
    name, cue = words.name(adjective), words.spelt(word.tokens)

    def exceeds(more: Term, less: Term, site: Site) -> Box:
        scale = name.removesuffix(THAN)
        if converse := _converse(scale, at):
            scale, more, less = converse, less, more
        than = word._replace(name=min(words.members("comparing"), default=word.name))
        return main_predicate(
            adjective._replace(name=scale + THAN), [more], site.waiting(than, less)
        )

    if words.in_class(word, "equating") and at.modifiers:  # half as old is neither old nor older
        graded = adjective._replace(name=f"as {name}")
        return main_predicate(graded, [subject], at.waiting(word, standard))
    if words.in_class(word, "equating"):
        at_least = negation(exceeds(standard, subject, at.negated()), cue)
        if not words.tokens_in("exactly-as"):
            return at_least
        return conjunction(at_least, negation(exceeds(subject, standard, at.negated()), cue))
    if not words.in_set(word, "comparing") or not name.endswith(THAN):
        return None
    if words.in_set(adjective, "symmetric") or not at.is_assumed():
        return exceeds(subject, standard, at)
    reverse = negation(exceeds(standard, subject, at.negated()), cue)
    return conjunction(exceeds(subject, standard, at), reverse)


def _converse(scale: str, at: Site) -> str | None:
    """The adjective for the other end of a scale, if this one names its low end."""
    pairs = (pair.partition(PHRASE) for pair in sorted(at.words.members("converse")))
    return next((high for high, _, low in pairs if low == scale), None)
