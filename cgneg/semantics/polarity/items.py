"""Negative polarity items: whether each is licensed, and by what, or else why not."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from cgneg.lexicon.entries import CLASSES, NEEDS, NONVERIDICAL, Item
from cgneg.logic.terms import Term
from cgneg.logic.token_sets import members
from cgneg.semantics.polarity.licensing import DISTANT, Licensor, Scopes, may_license
from cgneg.semantics.tagged_sentence import Found, TaggedSentence
from cgneg.text.tokens import Token

READINGS = 24  # an item is licensed if it is in one of so many readings


class PolarityItem(NamedTuple):
    tokens: tuple[Token, ...]
    strength: str
    licensor: Licensor | None
    licensed: bool
    reason: str


def licensors_of(
    sentence: TaggedSentence, readings: Iterable[Term]
) -> tuple[tuple[Licensor, ...], ...]:
    """For each token, the licensors that reach it in the first reading, nearest first."""
    found: list[tuple[Licensor, ...]] = [()] * len(sentence.tokens)
    for reading in islice(readings, int(may_license(sentence))):
        scopes = Scopes(sentence, reading)
        for token in scopes.paths:
            places = [[x for x, obstacle in one if not obstacle] for one in scopes.over(1 << token)]
            if places and places[0]:
                found[token] = tuple([x for x in places[0] if all(x in other for other in places)])
    return tuple(found)


def polarity_items(sentence: TaggedSentence, readings: Iterable[Term]) -> tuple[PolarityItem, ...]:
    waiting = sentence.items
    judged: dict[Found, PolarityItem] = {}
    for reading in islice(readings, READINGS if waiting else 0):
        scopes = Scopes(sentence, reading)
        for found, item in waiting:
            verdict = _judged(found, item, scopes)
            if verdict.licensed or found not in judged:
                judged[found] = verdict
        if not (waiting := [pair for pair in waiting if not judged[pair[0]].licensed]):
            break
    for found, item in waiting:
        if sentence.has(item.harmless):
            del judged[found]
    return tuple(judged.values())


def _judged(found: Found, item: Item, scopes: Scopes) -> PolarityItem:
    """Every occurrence of the words of one run must be licensed."""
    tokens, complaints = tuple([scopes.sentence.tokens[i] for i in members(found.tokens)]), []
    for run in found.runs:
        chosen = []
        for reaches in scopes.over(run):
            faults = [(x, obstacle or _mismatch(item, x)) for x, obstacle in reaches]
            chosen.append(next((x for x, fault in faults if not fault), None))
            complaints += [fault for _, fault in faults] if not chosen[-1] else []
        if chosen and all(chosen) and (by := chosen[0]):
            how = ", ".join([by.kind, by.negativity, *filter(None, [by.through])])
            return PolarityItem(tokens, item.strength, by, True, f"licensed by {by} ({how})")
    reason = complaints[0] if complaints else _elsewhere(scopes)
    return PolarityItem(tokens, item.strength, None, False, reason)


def _mismatch(item: Item, licensor: Licensor) -> str:
    """Why an item does not accept a licensor that reaches it, if it does not."""
    is_distant = licensor.through == DISTANT
    if licensor.kind in item.rejects:
        return f"it does not accept {licensor} ({licensor.kind})"
    needed = NEEDS[item.strength]
    is_strong = CLASSES.index(licensor.negativity) >= CLASSES.index(needed)
    if not (is_strong or licensor.kind in item.accepts):
        return f"it needs an {needed} licensor, and {licensor} is only {licensor.negativity}"
    reaches_far = needed == NONVERIDICAL or DISTANT in item.accepts
    if is_distant and (DISTANT in item.rejects or not reaches_far):
        return f"{licensor} stands in a higher clause, whose verb is not neg-raising"
    return ""


def _elsewhere(scopes: Scopes) -> str:
    others = (over for token in scopes.paths for one in scopes.over(1 << token) for over in one)
    return next((f"it is outside the scope of {x}" for x, _ in others), "there is no licensor")
