"""*Still*, *no longer*, *stop* and *used to*: what they say of now, and of before."""

from cgneg.logic.terms import Term
from cgneg.semantics.entailment.drs import Box, Tense, negation
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.worlds import Drawing

WAS_SO = "it was so before"


def still(body: Drawing, at: Site) -> Box:
    """*Still p* says that p, and takes for granted that it was so before.

    *No longer* is its negation, and takes the same for granted.
    """
    at.sheet.note(WAS_SO)
    if at.sheet.implies():
        before = at.at_top().embedded()._replace(fixed_tense=Tense.PAST)
        now = body(at)
        if any(fact.tense is Tense.PRESENT for fact in now.facts):
            at.project(body(before))
        return now
    return body(at)


def not_yet(denial: Drawing, at: Site) -> Box:
    """*Still not p* is *not yet p*: it denies p, and makes the remark of *already*."""
    note_already(at)
    return denial(at)


def note_already(at: Site) -> None:
    at.sheet.note(aside(min(at.words.members("already"), default="")))


def aside(word: str) -> str:
    """The remark that a word such as *already* or *also* makes."""
    return f"aside: {word}"


def stopped(body: Drawing, cue: str, at: Site) -> Box:
    """Who has stopped smoking no longer smokes."""
    if at.tense is Tense.PAST:
        at = at._replace(tense=Tense.PRESENT)
    return negation(still(body, at.negated()), cue)


def earlier(body: Term, at: Site) -> Box:
    return at._replace(fixed_tense=Tense.PAST).draw(body)
