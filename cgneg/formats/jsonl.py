"""One JSON record for each sentence."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cgneg.analysis import Analysis
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token

if TYPE_CHECKING:
    from cgneg.semantics.polarity.items import PolarityItem

READINGS = 24
Record = dict[str, Any]
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
# Some readers end a line at these.
_LINE_ENDS = {ord(c): f"\\u{ord(c):04x}" for c in "\x85\u2028\u2029"}


def numbers(tokens: Iterable[Token]) -> list[int]:
    return [token.number for token in tokens]


def negation_record(negation: Negation) -> Record:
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
        found["affix"] = {"start": negation.affix[0], "end": negation.affix[1]}
    return found


def _item_record(item: "PolarityItem") -> Record:
    by = item.licensor
    return {
        "tokens": numbers(item.tokens),
        "strength": item.strength,
        "licensor": by and numbers(by.tokens),
        "licensed": item.licensed,
        "kind": by and by.kind,
        "class": by and by.negativity,
        "reason": item.reason,
    }


def record(analysis: Analysis) -> Record:
    found: Record = {
        "text": analysis.text,
        "tokens": [
            {"text": text, "start": start, "end": end} for text, start, end, _ in analysis.tokens
        ],
        "status": analysis.status,
        "negations": [negation_record(negation) for negation in analysis.negations],
        "order": list(analysis.order),
    }
    return found | {"error": analysis.error} if analysis.error else found


def line(found: Record) -> str:
    text = _encode(found)
    return (text if text.isascii() or text.isprintable() else text.translate(_LINE_ENDS)) + "\n"


def brief(analysis: Analysis) -> str:
    return line(record(analysis))


def full(analysis: Analysis) -> str:
    rivals = [negation_record(n) for rival in analysis.rivals for n in rival.negations]
    readings = analysis.readings[: READINGS + 1]
    meaning = {
        "term": analysis.formula,
        "readings": readings[:READINGS],
        "more_readings": len(readings) > READINGS,
        "polarity_items": [_item_record(item) for item in analysis.polarity_items],
    }
    return line(record(analysis) | meaning | {"rivals": rivals})
