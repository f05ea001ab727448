"""The translation check: false alarms on real translations, and errors put in on purpose."""

import random
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from benchmarks.common import Rows, Run, Setting, cgneg, share, table

Pair = tuple[str, str]
DUTCH_CUE = re.compile(r"\b(niet|geen|niets|niks|niemand|nooit|nergens|zonder|noch)\b", re.I)
ENGLISH_CUE = re.compile(
    r"\b(not|no|never|nobody|nothing|none|nowhere|without|nor|cannot)\b|n't\b", re.I
)
# Errors are made by pattern, so that they owe nothing to the parser under test.
NOT = re.compile(r"(?: not|(?<=can)not|n['’]t)\b(?! only| just)")
AUXILIARY = re.compile(
    r"(?<!to )\b(?:is|are|was|were|has|have|had|can|could|will|would|should|may|might|must)\b"
    r"(?!['’-]| not?\b| never\b)"
)
BOUNDARY = re.compile(
    r"[.;:] |\b(?:that|which|who|because|but|if|when|while|where|although|so|since|as|and)\b"
)
NON_FINITE = re.compile(r"(?:n['’]t|not|can|could|will|would|should|may|might|must) $")


def measure(setting: Setting) -> Rows:
    suite = table(setting.shared / "suites/check.tsv")
    found = checked((row[0], row[1]) for row in suite).records
    yield "check suite", share(r["verdict"] == row[2] for r, row in zip(found, suite, strict=True))

    (_, *names), *rows = table(setting.evaluation("flores-mt-dev.tsv"))
    for column, name in enumerate(names, 1):
        pairs = [(row[0], row[column]) for row in rows]
        records = checked(pairs).records
        negated = [r for r in records if DUTCH_CUE.search(r["source"])]
        yield f"{name}: negated sentences flagged", _flagged(negated)
        if name == "google":
            agree = (
                len(DUTCH_CUE.findall(r["source"])) == len(ENGLISH_CUE.findall(r["target"]))
                for r in negated
            )
            yield "  by counting cue words", share(not same for same in agree)
        yield "  other sentences flagged", _flagged(r for r in records if r not in negated)
        yield from _errors([(r["source"], r["target"]) for r in negated if r["verdict"] == "ok"])

    pairs = [(row[0], row[1]) for row in table(setting.evaluation("tatoeba-negated-dev.tsv"))]
    records = checked(pairs).records
    yield "tatoeba-negated-dev: flagged", _flagged(records)
    yield from _errors([(r["source"], r["target"]) for r in records if r["verdict"] == "ok"])

    news, short = (
        [(row[0], row[1]) for row in table(setting.shared / "data/parallel" / name)[:10_000]]
        for name in ("ntrex.tsv", "tatoeba-train.tsv")
    )
    texts = {"flores and ntrex": [(row[0], row[2]) for row in rows] + news, "tatoeba": short}
    for name, pairs in texts.items():
        seconds = checked(pairs).seconds - checked(pairs[:20]).seconds
        yield f"pairs a second after start-up, {name}", round((len(pairs) - 20) / seconds)


def checked(pairs: Iterable[Pair]) -> Run:
    sources, targets = zip(*pairs, strict=True)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "source")).write_text("\n".join(sources) + "\n", "utf-8")
        return cgneg("check", "--source", path, "--target", "-", "--format", "jsonl", lines=targets)


def _flagged(records: Iterable[Any]) -> str:
    return share(record["verdict"] != "ok" for record in records)


def _errors(passed: list[Pair]) -> Rows:
    """Only in pairs that passed, so that a false alarm does not count as a find."""
    dropped, moved = list(deletions(passed)), list(moves(passed))
    records = checked(dropped + moved).records
    yield "  found, with one not deleted", _flagged(records[: len(dropped)])
    yield "  found, with one not moved to another clause", _flagged(records[len(dropped) :])


def _without(text: str, cue: re.Match[str]) -> tuple[str, str]:
    before = text[: cue.start()]
    if "'" in cue[0] or "’" in cue[0]:
        before = re.sub(r"\b([Cc]a)$", r"\1n", re.sub(r"\b([Ww])o$", r"\1ill", before))
    return before, text[cue.end() :]


def deletions(pairs: Iterable[Pair]) -> Iterator[Pair]:
    for source, target in pairs:
        yield from ((source, "".join(_without(target, cue))) for cue in NOT.finditer(target))


def moves(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """To a finite auxiliary on the far side of a conjunction, a relative word or a stop."""
    chance = random.Random(0)
    for source, target in pairs:
        for cue in NOT.finditer(target):
            before, after = _without(target, cue)
            text, at = before + after, len(before)
            places = [
                verb.end()
                for verb in AUXILIARY.finditer(text)
                if BOUNDARY.search(text[slice(*sorted([at, verb.start()]))])
                and not NON_FINITE.search(text[: verb.start()])
            ]
            if places:
                place = chance.choice(places)
                yield source, f"{text[:place]} not{text[place:]}"
