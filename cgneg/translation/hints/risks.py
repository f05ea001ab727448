"""What a translator could get wrong about a negation, if anything.

Every negation passes every finder, and few are risky. So each finder starts with a cheap test.
"""

from collections.abc import Callable

from cgneg.semantics.negations import Negation
from cgneg.translation.hints.attachment_risks import doubt, far, infinitive
from cgneg.translation.hints.denial_risks import denied_negation, denying_word
from cgneg.translation.hints.ellipsis_risks import (
    affirmed_remnant,
    bare_remnant,
    ellipsis,
    pro_clause,
)
from cgneg.translation.hints.operator_risks import modal, quantifier, reason
from cgneg.translation.hints.repetition_risks import double, emphatic, exclaimed
from cgneg.translation.hints.risk_kinds import HintedSentence, Risk

_FINDERS: tuple[Callable[[Negation, HintedSentence], Risk | None], ...] = (  # the gravest first
    exclaimed,
    emphatic,
    double,
    denying_word,
    denied_negation,
    pro_clause,
    ellipsis,
    bare_remnant,
    affirmed_remnant,
    modal,
    far,
    quantifier,
    reason,
    infinitive,
    doubt,
)


def risk_of(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """The gravest risk of a negation; None if a note about it would only be noise."""
    if negation.affix:
        return None  # under another negation it is that one's risk
    if sentence.is_code(negation.cue[0].number):
        return None
    for find in _FINDERS:
        if risk := find(negation, sentence):
            return risk
    return None
