"""One JSON record for each sentence, on a line of its own. docs/commands.md has the fields."""

import json
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import msgspec

from cgneg.analysis import Analysis
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token

if TYPE_CHECKING:
    from cgneg.semantics.polarity.items import PolarityItem

READINGS = 24  # a record lists no more
Record = dict[str, Any]
# JSON allows these as they are. But a terminal obeys the control codes, some readers end a line at
# the two separators, and UTF-8 cannot hold half of a surrogate pair.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def numbers(tokens: Iterable[Token]) -> list[int]:
    """The tokens' indices in their sentence."""
    return [token.number for token in tokens]


def negation_record(negation: Negation) -> Record:
    """A negation, with indices for its tokens."""
    found: Record = {
        "cue": numbers(negation.cue),
        "predicate": numbers(negation.predicate),
        "event": numbers(negation.event),
        "scope": numbers(negation.scope),
        "focus": numbers(negation.focus),
        "kind": negation.kind,
        "functor": negation.functor,
        "confidence": round(negation.confidence, 3),
    }
    if negation.affix:
        start, end = negation.affix
        found["affix"] = {"start": start, "end": end}
    return found


def _item_record(item: "PolarityItem") -> Record:
    licensor = item.licensor
    return {
        "tokens": numbers(item.tokens),
        "strength": item.strength,
        "licensor": numbers(licensor.tokens) if licensor else None,
        "licensed": item.licensed,
        "kind": licensor.kind if licensor else None,
        "class": licensor.negativity if licensor else None,
        "reason": item.reason,
    }


def record(analysis: Analysis) -> Record:
    """The fields that the record of every command has."""
    found: Record = {
        "text": analysis.text,
        "tokens": [
            {"text": text, "start": start, "end": end} for text, start, end, _ in analysis.tokens
        ],
        "status": analysis.status,
        "negations": [negation_record(negation) for negation in analysis.negations],
        "denied": numbers(analysis.denied),
        "order": list(analysis.order),
    }
    if analysis.error:
        found["error"] = analysis.error
    return found


def line(found: Record) -> str:
    """A record as one line of JSON."""
    try:
        text = msgspec.json.format(msgspec.json.encode(found), indent=0).decode()
    except UnicodeEncodeError:  # msgspec, which is far quicker, takes no half of a surrogate pair
        text = json.dumps(found, ensure_ascii=False)
    if not text.isprintable():
        text = _UNSAFE.sub(lambda match: f"\\u{ord(match.group()):04x}", text)
    return text + "\n"


def brief(analysis: Analysis) -> str:
    """The line that `cgneg reorder` writes."""
    return line(record(analysis))


def full(analysis: Analysis) -> str:
    """The line that `cgneg parse` writes: with the term, its readings and the rival parses."""
    readings, has_more = analysis.first_readings(READINGS)
    more = {
        "term": analysis.formula,
        "readings": readings,
        "more_readings": has_more,
        "polarity_items": [_item_record(item) for item in analysis.polarity_items],
        "rivals": [negation_record(n) for rival in analysis.rivals for n in rival.negations],
    }
    return line(record(analysis) | more)
