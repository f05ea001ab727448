"""Faults put into the Dutch of a catalogue by pattern, so that they owe nothing to the check."""

import random
import re
from collections.abc import Callable, Iterator, Sequence

Pair = tuple[str, str]  # English, and its Dutch
Planter = Callable[[str, str], Iterator[str]]
MOST_OF_A_KIND = 300

_CUE = re.compile(r"\b(niet|geen|niets|nooit|zonder)\b", re.I)
_NIET = re.compile(r" niet\b(?!-)|\bNiet ")
_GEEN = re.compile(r"\bg(?=een\b)", re.I)
_ON = re.compile(r"\bon(?!der|t|ze\b|line|langs|geveer|middel|danks|gedaan|ly)(?=\w{4})", re.I)
_AUXILIARY = re.compile(r"(?<=\w )(is|zijn|wordt|worden|kan|kunnen|mag|moet)(?= \w)")
_EEN = re.compile(r"(?<=\b(?:is|at|ft|kt|et) )(?=een\b)")
_ADJECTIVE = re.compile(
    r"\b(?=(geldig|bekend|mogelijk|juist|zichtbaar|veilig|volledig|leesbaar|afhankelijk|gelijk"
    r"|verwacht|gebruikt|bruikbaar|bereikbaar|gewijzigd|beperkt|voldoende)e?\b)"
)
_FAILURE = re.compile(r"\b(unable|failed) to\b", re.I)
_OPPOSITES = """
    inschakelen uitschakelen, ingeschakeld uitgeschakeld, toevoegen verwijderen,
    toegevoegd verwijderd, openen sluiten, geopend gesloten, tonen verbergen, eerste laatste,
    vorige volgende, groot klein, groter kleiner, lang kort, oude nieuwe, ouder nieuwer,
    aanmelden afmelden, vergrendelen ontgrendelen, vergrendeld ontgrendeld, mislukt gelukt,
    toegestaan verboden, accepteren weigeren, goedgekeurd afgekeurd, actief inactief,
    minimaal maximaal, starten stoppen, invoer uitvoer, lezen schrijven, importeren exporteren,
    verplicht optioneel, openbaar privé, begin einde, hoog laag, links rechts, leeg vol,
    activeren deactiveren, aanwezig afwezig, vergroten verkleinen, oplopend aflopend
"""
_OPPOSITE = {
    word: other
    for one, two in map(str.split, _OPPOSITES.split(","))
    for word, other in ((one, two), (two, one))
}


def _replacing(pattern: re.Pattern[str], replacement: str, dutch: str) -> Iterator[str]:
    for match in pattern.finditer(dutch):
        yield dutch[: match.start()] + match.expand(replacement) + dutch[match.end() :]


def _lost(pattern: re.Pattern[str]) -> Planter:
    def plant(english: str, dutch: str) -> Iterator[str]:
        if not _FAILURE.search(english):
            yield from _replacing(pattern, "", dutch)

    return plant


def _added(pattern: re.Pattern[str], replacement: str) -> Planter:
    def plant(_: str, dutch: str) -> Iterator[str]:
        if not _CUE.search(dutch):
            yield from _replacing(pattern, replacement, dutch)

    return plant


def _success(english: str, dutch: str) -> Iterator[str]:
    if _FAILURE.search(english):
        yield from _replacing(_NIET, "", dutch)
        yield from _replacing(_GEEN, "", dutch)
        yield from _replacing(re.compile(r"\bmislukt\b"), "gelukt", dutch)


def _opposite(_: str, dutch: str) -> Iterator[str]:
    for word in re.finditer(r"\w+", dutch):
        if other := _OPPOSITE.get(word[0].lower()):
            spelled = other.capitalize() if word[0].istitle() else other
            yield dutch[: word.start()] + spelled + dutch[word.end() :]


PLANTERS: dict[str, Planter] = {
    "niet lost": _lost(_NIET),
    "geen lost": _lost(_GEEN),
    "on- lost": _lost(_ON),
    "niet added": _added(_AUXILIARY, r"\1 niet"),
    "geen added": _added(_EEN, "g"),
    "on- added": _added(_ADJECTIVE, "on"),
    'negation lost under "Unable to" or "Failed to"': _success,
    "an opposite word": _opposite,
}


def planted(pairs: Sequence[Pair], plant: Planter) -> list[Pair]:
    """A seeded sample of the pairs that can take this fault, each with the fault in one place."""
    chance = random.Random(0)
    choices = ((english, list(plant(english, dutch))) for english, dutch in pairs)
    faulty = [(english, chance.choice(own)) for english, own in choices if own]
    return chance.sample(faulty, min(len(faulty), MOST_OF_A_KIND))
