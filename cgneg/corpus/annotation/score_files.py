"""The job of `cgneg score`: compare two annotations of one text, and write the scores."""

import json
from collections.abc import Iterable
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Literal

from cgneg.corpus.annotation import scoring
from cgneg.corpus.annotation.scoring import Score, Scores
from cgneg.display import tables
from cgneg.errors import CgnegError, UsageError
from cgneg.formats import sem
from cgneg.formats.parallel import in_step

Annotated = str | PathLike[str] | Iterable[sem.AnnotatedSentence]  # a file, or its sentences


def score(gold: Annotated, system: Annotated, *, punctuation: bool = True) -> Scores:
    """Score a system's cues, scopes and events against the gold ones.

    Each side is a file in *SEM 2012 columns, or sentences as `project` gives them. Both must have
    the same tokens. `score(gold, system)["scope"]["soft"].f1` is the F1 of the scopes' tokens.
    With `punctuation=False`, punctuation is left out of every span.
    """
    if str(gold) == str(system) == "-":
        raise CgnegError("only one of the two annotations can come from standard input")
    pairs = in_step(_named_sentences(gold, "gold"), _named_sentences(system, "system"))
    first = next(pairs, None)
    if first is None:
        raise CgnegError("there is nothing to score: neither annotation has a sentence")
    return scoring.score(chain([first], pairs), punctuation)


def _named_sentences(given: Annotated, side: str) -> tuple[str, Iterable[sem.AnnotatedSentence]]:
    """Return the name that messages use for one side, and its sentences."""
    if isinstance(given, str | PathLike):
        return str(given), sem.read_file(Path(given))
    return side, given


def write_scores(scores: Scores, format: Literal["text", "json"] = "text") -> str:
    """Write scores as a table with the counts, or as one line of JSON without them."""
    if format == "json":
        record = {
            part: {match: _measures(counts) for match, counts in by_match.items()}
            for part, by_match in scores.items()
        }
        return json.dumps(record) + "\n"
    if format != "text":
        raise UsageError(f"`format` must be 'text' or 'json', not {format!r}")
    header = "span", "match", *_measures(Score()), *Score._fields
    rows: tables.Table = [
        (part, match, *_measures(counts).values(), *counts)
        for part, by_match in scores.items()
        for match, counts in by_match.items()
    ]
    return tables.aligned([header, *rows])


def _measures(counts: Score) -> dict[str, float]:
    return {"precision": counts.precision, "recall": counts.recall, "f1": counts.f1}
