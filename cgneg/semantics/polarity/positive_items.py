"""Positive polarity items: words such as *allerminst* and *nogal*, which shun a negation.

Such a word is out if a negation of its own clause stands directly over it. A second licensor above
that negation rescues it (Baker's rescuing): *Is het niet nogal duur?*
"""

from collections.abc import Iterable
from itertools import islice

from cgneg.lexicon.entries import ANTI_ADDITIVE, ANTI_MORPHIC
from cgneg.logic.terms import Term
from cgneg.logic.token_sets import TokenSet, first_token, members
from cgneg.semantics.polarity.items import READINGS, PolarityItem
from cgneg.semantics.polarity.licensing import Licensing, Licensor
from cgneg.semantics.tagged_sentence import TaggedSentence

POSITIVE = "positive"  # in place of an item's strength
# The class of each kind of item, and the classes of negation that it shuns.
_SHUNNED = {
    "positive-item": (ANTI_ADDITIVE, ANTI_MORPHIC),
    "weak-positive-item": (ANTI_MORPHIC,),
}


def negated_positive_items(
    sentence: TaggedSentence, readings: Iterable[Term]
) -> tuple[PolarityItem, ...]:
    """The positive items that stand under a negation in every reading."""
    suspects = sentence.in_classes(tuple(_SHUNNED))
    if not suspects:
        return ()
    culprits: dict[TokenSet, Licensor] = {}
    for reading in islice(readings, READINGS):
        licensing = Licensing(sentence, reading)
        found = {own: _negation_over(own.tokens, own.name, licensing) for own in suspects}
        suspects = [own for own in suspects if found[own]]
        culprits = {own.tokens: over for own, over in found.items() if over}
        if not suspects:
            break
    return tuple(_flagged(tokens, negation, sentence) for tokens, negation in culprits.items())


def _negation_over(item: TokenSet, kind: str, licensing: Licensing) -> Licensor | None:
    """The negation that an item cannot bear, if it has one in each of its places in the term."""
    culprit = None
    for candidates in licensing.over(item):
        reaching = [licensor for licensor, obstacle in candidates if not obstacle]
        if len(reaching) != 1:
            return None
        (culprit,) = reaching
        is_direct = culprit.kind == "negation" and not culprit.through
        precedes = culprit.tokens[0].number < first_token(item)  # nogal niet is another matter
        if not (is_direct and precedes and culprit.negativity in _SHUNNED[kind]):
            return None
    return culprit


def _flagged(item: TokenSet, negation: Licensor, sentence: TaggedSentence) -> PolarityItem:
    tokens = tuple(sentence.tokens[i] for i in members(item))
    reason = f"it is a positive polarity item, and stands under {negation}"
    return PolarityItem(tokens, POSITIVE, None, False, reason)
