"""Findings as a log in SARIF 2.1.0, which code hosts show beside the lines of a change."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cgneg import __version__
from cgneg.formats.acceptance import code_of
from cgneg.formats.bilingual import Segment
from cgneg.translation.check.checking import Comparison, Finding
from cgneg.translation.gate.inventory import Inventory
from cgneg.translation.hints.messages import plain

SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
RULES = {
    "dropped": "The translation lacks a negation of the source.",
    "added": "The translation has a negation that the source lacks.",
    "moved": "The translation negates something else than the source does.",
    "changed": "The translation has another modal, quantifier or aspect, or the opposite word.",
    "unchecked": "The pair is too long, or in another language, and could not be checked.",
}
ADVICE = "Correct the translation. If it is right, accept the finding in the baseline."


def log(comparisons: Iterable[Comparison], inventory: Inventory) -> str:
    """The log of one run, with a result for each finding."""
    notifications = [
        {"level": level, "message": {"text": _inert(message)}}
        for level, messages in [("error", inventory.unreadable), ("note", inventory.notices)]
        for message in messages
    ]
    rules = [
        {
            "id": verdict,
            "shortDescription": {"text": description},
            "fullDescription": {"text": description},
            "help": {"text": ADVICE},
        }
        for verdict, description in RULES.items()
    ]
    run = {
        "tool": {"driver": {"name": "cgneg", "version": __version__, "rules": rules}},
        "invocations": [
            {
                "executionSuccessful": not inventory.unreadable,
                "toolExecutionNotifications": notifications,
            }
        ],
        "results": [
            _result(each.pair, finding) for each in comparisons for finding in each.findings
        ],
    }
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _result(pair: Segment, finding: Finding) -> dict[str, Any]:
    lines = finding.reason, f"Source: {pair.source}", f"Translation: {pair.target}"
    location: dict[str, Any] = {"logicalLocations": [{"name": pair.key or pair.place}]}
    if pair.file:
        location["physicalLocation"] = {
            "artifactLocation": {"uri": _uri(Path(pair.file))},
            "region": {"startLine": max(pair.line, 1)},
        }
    return {
        "ruleId": finding.verdict,
        "ruleIndex": list(RULES).index(finding.verdict),
        "level": finding.severity,
        "message": {"text": "\n".join(map(_inert, lines))},
        "locations": [location],
        "partialFingerprints": {"texts/v1": code_of(pair.source, pair.target)},
    }


def _uri(path: Path) -> str:
    """From the current folder, which code hosts take to be the root of the repository."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (links stay as the repository has them)
    if whole.is_relative_to(Path.cwd()):
        return quote(os.fsencode(whole.relative_to(Path.cwd()).as_posix()))
    return whole.as_uri()


def _inert(text: str) -> str:
    """In a SARIF message `[a](b)` is a link and `{0}` a placeholder, unless they are escaped."""
    text = plain(text).replace("{", "{{").replace("}", "}}")
    return re.sub(r"[][\\]", r"\\\g<0>", text) if "](" in text else text
