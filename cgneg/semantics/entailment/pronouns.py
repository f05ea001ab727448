"""The two pronouns that are taken for a phrase of their own sentence.

They are a possessive, as in *Tom lost his key*, and the subject of a verb's clause, as in *Tom
regrets that he left*. Either stands for the main subject, if nothing else before it could be meant.
"""

from collections.abc import Iterator

from cgneg.logic.queries import is_call, replaced, tokens_of
from cgneg.logic.terms import App, Const, Term, constants_in, subterms
from cgneg.logic.token_sets import first_token, token_range
from cgneg.semantics.entailment.pruning import SharedReading
from cgneg.semantics.entailment.to_drs.term_parts import THAT, first_argument, variables


def with_pronouns_resolved(own: SharedReading, other: SharedReading) -> SharedReading | None:
    """The reading with the subject in the place of each such pronoun, if it has any.

    Where the two sentences have both *he* and *she*, one is someone else, so neither is taken.
    """
    third_person = own.sentence.lexicon.members("third-person")
    used = {x.name for reading in (own, other) for x in constants_in(reading.term)} & third_person
    subject = first_argument(own.term)
    if len(used) != 1 or subject is None or not _is_particular(subject, own):
        return None
    term = own.term
    for pronoun in _bindable(own.term):
        if pronoun.name in used and _is_only_one_before(subject, pronoun, own):
            term = replaced(term, pronoun, subject)
    return None if term is own.term else own._replace(term=term)


def _bindable(term: Term) -> Iterator[Const]:
    """Each possessor, and each subject of a clause under *that*, that is a single word."""
    for part in subterms(term):
        match part:
            case App(Const("of"), (_, Const() as owner)):
                yield owner
            case App(Const(name), (clause,)) if name == THAT:
                if isinstance(subject := first_argument(clause), Const):
                    yield subject


def _is_particular(phrase: Term, reading: SharedReading) -> bool:
    """Whether a phrase is a name, or a description that stands by itself."""
    if isinstance(phrase, Const):
        return bool(phrase.tokens & reading.sentence.marked("PROPN"))
    return is_call(phrase, "ι") and not variables(phrase)


def _is_only_one_before(subject: Term, pronoun: Const, reading: SharedReading) -> bool:
    """Whether the subject comes before the pronoun, and no other noun or name does."""
    own, before = tokens_of(subject), token_range(0, first_token(pronoun.tokens))
    others = reading.sentence.marked("NOUN", "PROPN") & before & ~own
    return not own & ~before and not others
