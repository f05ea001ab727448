"""Negative polarity items: whether each is licensed, and by what, or else why not."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from cgneg.lexicon.entries import CLASSES, NEEDS, NONVERIDICAL, Item
from cgneg.logic.terms import Term
from cgneg.logic.token_sets import members, single
from cgneg.semantics.polarity.licensing import DISTANT, Licensing, Licensor, may_license
from cgneg.semantics.tagged_sentence import Found, TaggedSentence
from cgneg.text.tokens import Token

READINGS = 24  # an item is licensed if it is so in one of this many readings


class PolarityItem(NamedTuple):
    tokens: tuple[Token, ...]
    strength: str
    licensor: Licensor | None
    licensed: bool
    reason: str


def polarity_items(sentence: TaggedSentence, readings: Iterable[Term]) -> tuple[PolarityItem, ...]:
    """The items of a sentence, each judged in the first reading that licenses it.

    An item that no reading licenses has the reason of the likeliest reading. It is left out if it
    has a harmless sense too.
    """
    unlicensed = sentence.items
    if not unlicensed:
        return ()
    judged: dict[Found, PolarityItem] = {}
    for reading in islice(readings, READINGS):
        licensing = Licensing(sentence, reading)
        for found, item in unlicensed:
            verdict = _judge(found, item, licensing)
            if verdict.licensed or found not in judged:
                judged[found] = verdict
        unlicensed = [(found, item) for found, item in unlicensed if not judged[found].licensed]
        if not unlicensed:
            break
    harmless = {found for found, item in unlicensed if sentence.has(item.harmless)}
    return tuple(verdict for found, verdict in judged.items() if found not in harmless)


def licensors_of(
    sentence: TaggedSentence, readings: Iterable[Term]
) -> tuple[tuple[Licensor, ...], ...]:
    """For each token, the licensors that reach it in the first reading, nearest first."""
    reading = next(iter(readings), None) if may_license(sentence) else None
    if reading is None:
        return tuple(() for _ in sentence.tokens)
    licensing = Licensing(sentence, reading)
    return tuple(_reaching(token.number, licensing) for token in sentence.tokens)


def _reaching(token: int, licensing: Licensing) -> tuple[Licensor, ...]:
    """The licensors that reach a token in each of its places in the term."""
    places = [
        [candidate.licensor for candidate in candidates if not candidate.obstacle]
        for candidates in licensing.over(single(token))
    ]
    if not places:
        return ()
    first, *others = places
    return tuple(licensor for licensor in first if all(licensor in other for other in others))


def _judge(found: Found, item: Item, licensing: Licensing) -> PolarityItem:
    """An item is licensed if one run of its pattern is, in each of its places in the term."""
    tokens = tuple(licensing.sentence.tokens[i] for i in members(found.tokens))
    complaints = []
    for run in found.runs:
        places = licensing.over(run)
        accepted = []
        for candidates in places:
            faults = [obstacle or _mismatch(item, licensor) for licensor, obstacle in candidates]
            if "" in faults:
                accepted.append(candidates[faults.index("")].licensor)
            else:
                complaints += faults
        if places and len(accepted) == len(places):
            return PolarityItem(tokens, item.strength, accepted[0], True, _credit(accepted[0]))
    reason = complaints[0] if complaints else _why_none_is_over_it(licensing)
    return PolarityItem(tokens, item.strength, None, False, reason)


def _credit(licensor: Licensor) -> str:
    traits = filter(None, [licensor.kind, licensor.negativity, licensor.through])
    return f"licensed by {licensor} ({', '.join(traits)})"


def _mismatch(item: Item, licensor: Licensor) -> str:
    """Why an item does not accept a licensor that reaches it; "" if it does."""
    if licensor.kind in item.rejects:
        return f"it does not accept {licensor} ({licensor.kind})"
    needed = NEEDS[item.strength]
    is_strong_enough = CLASSES.index(licensor.negativity) >= CLASSES.index(needed)
    if not (is_strong_enough or licensor.kind in item.accepts):
        return f"it needs an {needed} licensor, and {licensor} is only {licensor.negativity}"
    accepts_distant = needed == NONVERIDICAL or DISTANT in item.accepts
    if licensor.through == DISTANT and (DISTANT in item.rejects or not accepts_distant):
        return f"{licensor} stands in a higher clause, whose verb is not neg-raising"
    return ""


def _why_none_is_over_it(licensing: Licensing) -> str:
    """Name a licensor that stands over some other word, if there is one."""
    for token in licensing.occurrences:
        for candidates in licensing.over(single(token)):
            if candidates:
                return f"it is outside the scope of {candidates[0].licensor}"
    return "there is no licensor"
