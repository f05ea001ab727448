"""The English that completes a remnant: *but Marie does not*, *but I do know Piet*."""

from cgneg.transfer.clause_types import EnglishClause
from cgneg.transfer.conjugation import person_of
from cgneg.transfer.draft import Draft
from cgneg.transfer.inflection import PAST, PRESENT, THIRD, conjugated, lemma
from cgneg.transfer.remnants import Remnant
from cgneg.transfer.word_order import AUXILIARY, REPEATED, SUPPORT, VERB, Position


def say_remnants(draft: Draft) -> None:
    """Complete each remnant, once the clause that it repeats has its verbs."""
    for head, remnant in draft.source.remnants.items():
        clause = None if remnant.antecedent is None else draft.clause_of.get(remnant.antecedent)
        if clause and remnant.is_subject:
            draft.said[head, AUXILIARY] = _auxiliary(draft, clause, head)
        elif clause and _affirms_what_was_denied(draft, remnant, clause):
            draft.said[head, REPEATED] = _subject_and_verbs(draft, clause)


def _auxiliary(draft: Draft, clause: EnglishClause, subject: int) -> str:
    """Return the clause's auxiliary, or else *do*, in agreement with another subject."""
    source, rules = draft.source, draft.rules
    said = draft.said.get((clause.top, AUXILIARY)) or draft.said.get((clause.top, SUPPORT))
    verb = (lemma(said, "VERB") or said) if said else "do"
    if said and verb not in ("be", "have", "do"):
        return said  # a modal
    if said:
        is_past = said.startswith(("was", "were", "had", "did"))
    else:
        is_past = source.is_past(clause.top) or _perfect_became_past(draft, clause)
    person = person_of(draft, subject) or THIRD
    return conjugated(verb, PAST if is_past else PRESENT, person, rules)


def _perfect_became_past(draft: Draft, clause: EnglishClause) -> bool:
    """Whether a Dutch auxiliary of tense has no English verb: *heeft betaald*, paid."""
    auxiliaries = draft.source.lexicon.members("tense-auxiliary")
    is_tense = len(clause.chain) > 1 and draft.source.lemmas[clause.top] in auxiliaries
    return is_tense and not draft.said.get((clause.top, VERB))


def _affirms_what_was_denied(draft: Draft, remnant: Remnant, clause: EnglishClause) -> bool:
    return remnant.negation is None and clause.top in draft.negated and clause.subject is not None


def _subject_and_verbs(draft: Draft, clause: EnglishClause) -> str:
    """Repeat a negated clause's subject and verbs, without the negation: *I do know*."""
    assert clause.subject is not None
    subject = draft.source.phrase(clause.subject)
    if any(map(draft.source.is_cue, subject)):
        return ""
    auxiliaries = (clause.top, AUXILIARY), (clause.top, SUPPORT)
    positions: list[Position] = [*subject, *auxiliaries, *((verb, VERB) for verb in clause.chain)]
    return " ".join(filter(None, map(draft.said.get, positions)))
