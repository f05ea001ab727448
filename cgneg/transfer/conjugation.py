"""Spelling out a chain of English verbs: tense, agreement, modals and do-support."""

from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.clause_types import EnglishClause
from cgneg.transfer.draft import Draft
from cgneg.transfer.inflection import (
    FINITE,
    FIRST,
    GERUND,
    INFINITIVE,
    PARTICIPLE,
    PAST,
    PLURAL,
    PRESENT,
    THIRD,
    TO,
    conjugated,
    is_plural,
)
from cgneg.transfer.transfer_rules import TransferRules
from cgneg.transfer.verb_chains import (
    BE_IN_PAST,
    NEXT_IN_PAST,
    EnglishVerb,
    dutch_form,
    verb_of_variant,
)
from cgneg.transfer.word_order import AUXILIARY, NOT, PARTICLE, SUPPORT, VERB

COMMAND = "command"  # one more form, for the first verb of a clause


def say_verbs(
    draft: Draft, clause: EnglishClause, verbs: list[EnglishVerb], forms: dict[int, str]
) -> None:
    """Put each verb of a clause into its slot, in the form that the verb before it asks for.

    `forms` has the form of each verb in the clauses around this one, and gains those of this one.
    """
    form = forms[clause.top] = _first_form(draft, clause, forms)
    speller = _VerbSpeller(draft, clause)
    waiting = list(reversed(verbs))
    while waiting:
        verb = waiting.pop()
        forms[verb.token] = form
        if not verb.words:  # English leaves it out, and the next verb takes over its form
            if verb.governs == NEXT_IN_PAST and form in FINITE:
                form = PAST
            continue
        if verb.words[0] == BE_IN_PAST:
            verb = verb._replace(words=["be", *verb.words[1:]])
            form = PAST if form in FINITE else form
        if periphrasis := _periphrasis(verb, form, draft.rules):
            waiting += reversed(periphrasis)
            continue
        speller.say(verb, form)
        form = verb.governs
    if speller.is_hortative and speller.is_negated and len(verbs) > 1:  # let us not wait
        slot = verbs[1].token, VERB
        draft.said[slot] = f"{draft.said.pop((clause.top, NOT))} {draft.said.get(slot, '')}"


def _modal_form(verb: str, form: str, rules: TransferRules) -> str | None:
    """Return what the table `modals` has for a verb in a form, or None if it is no modal."""
    if verb not in rules.modals:
        return None
    present, past, otherwise = rules.modals[verb]
    return {PRESENT: present, PAST: past}.get(form, otherwise)


def _periphrasis(verb: EnglishVerb, form: str, rules: TransferRules) -> list[EnglishVerb]:
    """Return the verbs that stand in for a form that a modal lacks: *be able to* for *can*."""
    modal, *rest = verb.words
    variant = _modal_form(modal, form, rules)
    if not variant:
        return []
    stand_in = verb_of_variant(verb.token, variant)
    if not stand_in.governs.isupper():  # the modal has this form itself
        return []
    return [stand_in, verb._replace(words=rest)] if rest else [stand_in]


class _VerbSpeller:
    """Fills the verb slots of one clause."""

    def __init__(self, draft: Draft, clause: EnglishClause) -> None:
        self.draft, self.clause = draft, clause
        self.person = _person(draft, clause)
        negation, _, _ = draft.said.get((clause.top, NOT), "").partition(" ")
        self.is_negated = negation == "not"  # never and no longer need no do
        subjects = draft.source.under(clause.top, "su")
        self.is_hortative = any(draft.layout.places.get(i) == "hortative" for i in subjects)

    def say(self, verb: EnglishVerb, form: str) -> None:
        """Inflect one verb. A finite auxiliary goes before the *not*, any other verb after it."""
        draft, said = self.draft, self.draft.said
        first, *rest = verb.words
        modal = _modal_form(first, form, draft.rules)
        is_auxiliary = bool(modal) or _is_be_or_perfect_have(verb)
        if self._add_do(form, is_auxiliary) or form == COMMAND:
            form = INFINITIVE
        if modal:
            text = modal
        elif verb.token in draft.unknown:
            text = first
        else:
            text = conjugated(first, form, self.person, draft.rules)
        if form in FINITE and is_auxiliary:
            said[self.clause.top, AUXILIARY] = text
            text = ""
        if rest and rest[-1] in draft.source.sets["particles"]:
            said[verb.token, PARTICLE] = rest.pop()
        # Several English verbs may stand for one Dutch one, and then share its slot.
        slot = verb.token, VERB
        said[slot] = " ".join(filter(None, [said.get(slot), text, *rest]))

    def _add_do(self, form: str, is_auxiliary: bool) -> bool:
        """Add *do* if a negation or a question needs it, and say whether it was added."""
        clause, said = self.clause, self.draft.said
        if form == COMMAND and self.is_negated and not self.is_hortative:
            said[clause.top, SUPPORT] = "do"
            return True
        if form in FINITE and not is_auxiliary and (self.is_negated or clause.inverted):
            slot = AUXILIARY if clause.inverted else SUPPORT
            said[clause.top, slot] = conjugated("do", form, self.person, self.draft.rules)
            return True
        return False


def _is_be_or_perfect_have(verb: EnglishVerb) -> bool:
    """Whether a verb that is no modal does without *do*: *is not*, *has not come*."""
    first, *rest = verb.words
    if first != "have":
        return first == "be"
    return rest[0] == "been" if rest else verb.governs == PARTICIPLE


def _first_form(draft: Draft, clause: EnglishClause, forms: dict[int, str]) -> str:
    """Return the form of a clause's first verb."""
    source, top = draft.source, clause.top
    is_finite = source.atoms[top] == "s"
    if is_finite and (form := source.nonfinite_form(source.heads[top])):
        return form
    if clause.is_command:
        return COMMAND
    if is_finite:
        return PAST if source.is_past(top) else PRESENT
    return _form_without_tense(draft, top, forms)


def _form_without_tense(draft: Draft, top: int, forms: dict[int, str]) -> str:
    """Return the English form for a Dutch infinitive or participle that heads its own clause."""
    source = draft.source
    head, role = source.heads[top], source.roles[top]
    if head in forms and (role == "conj" or source.is_marker(head)):
        # It shares the form of the verb above: to eat and drink, with no second to.
        return INFINITIVE if forms[head] == TO and not source.is_marker(top) else forms[head]
    form = dutch_form(draft, top)
    if role in ("body", "pobj") or (role == "su" and form == "inf"):
        return GERUND  # zonder te betalen, without paying
    if form == "inf":
        return INFINITIVE
    if not source.is_marker(top):
        return PARTICIPLE
    partners = [f"under {'' if head == ROOT else source.lemmas[head]}"]
    key, variants = f"complement {role} {form}", draft.rules.complements[form]
    return draft.choose((top, "first"), key, variants, partners.copy)


def _person(draft: Draft, clause: EnglishClause) -> str:
    """Say what the finite verb agrees with: by the English subject, or else by the Dutch verb."""
    source, top, subject = draft.source, clause.top, clause.subject
    shares_subject = subject is None and source.roles[top] == "conj"
    if shares_subject and (first_conjunct := draft.clause_of.get(source.heads[top])):
        return _person(draft, first_conjunct)
    is_simple = subject is not None and not source.under(subject, "conj")
    if subject is not None and is_simple and (person := person_of(draft, subject)):
        return person
    return PLURAL if source.is_plural(top) else THIRD


def person_of(draft: Draft, subject: int) -> str | None:
    """Say what a verb agrees with, if the English of its subject's head shows that."""
    word, sets = draft.last_word_said(subject), draft.source.sets
    if word in sets["first-person"]:
        return FIRST
    if word in sets["singulars"]:
        return THIRD
    return PLURAL if word in sets["plurals"] or is_plural(word) else None
