"""The translation check: false alarms on real translations, and errors put in on purpose."""

import random
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import polib

from benchmarks.common import Rows, Run, Setting, cgneg, share, table
from benchmarks.planted_faults import PLANTERS, planted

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
    yield from _suite(setting)
    yield from _misleading_pairs(setting)
    yield from _catalogues(setting)
    yield from _machine_translations(setting)
    yield from _human_translations(setting)
    yield from _speed(setting)


def _suite(setting: Setting) -> Rows:
    suite = table(setting.shared / "suites/check.tsv")
    records = checked(_pairs(suite)).records
    wanted = [verdict for _, _, verdict, *_ in suite]
    yield "check suite", share(r["verdict"] == v for r, v in zip(records, wanted, strict=True))


def _misleading_pairs(setting: Setting) -> Rows:
    rows = [row[1:] for row in table(setting.shared / "suites/check-pairs.tsv")]
    yield "check-pairs: caught", _flagged(checked(_pairs(rows, column=2)).records)
    yield "  false alarms", _flagged(checked(_pairs(rows)).records)


def _catalogues(setting: Setting) -> Rows:
    records = cgneg("check", setting.evaluation("catalogues"), "--format", "jsonl").records
    negated = sum(
        bool(ENGLISH_CUE.search(r["source"]) or DUTCH_CUE.search(r["target"])) for r in records
    )
    findings = [record for record in records if record["verdict"] != "ok"]
    errors = [record for record in findings if record["severity"] == "error"]
    for name, found in ("findings", findings), ("errors", errors):
        rate = f"{100 * len(found) / negated:.1f} ({len(found)} for {negated})"
        yield f"catalogues: {name} for each 100 pairs with a negation word", rate
    passed = [(r["source"], r["target"]) for r in records if r["verdict"] == "ok"]
    for name, plant in PLANTERS.items():
        yield (
            f"  planted and found as an error: {name}",
            _erring(_as_catalogue(planted(passed, plant))),
        )


def _as_catalogue(pairs: Iterable[Pair]) -> list[Any]:
    """The records for English messages with their Dutch, which may have several lines."""
    catalogue = polib.POFile()
    catalogue.metadata = {"Language": "nl", "Content-Type": "text/plain; charset=UTF-8"}
    for number, (english, dutch) in enumerate(pairs):
        catalogue.append(polib.POEntry(msgctxt=str(number), msgid=english, msgstr=dutch))
    with tempfile.TemporaryDirectory() as folder:
        catalogue.save(path := str(Path(folder, "nl.po")))
        return cgneg("check", path, "--format", "jsonl").records


def _erring(records: Iterable[Any]) -> str:
    return share(record.get("severity") == "error" for record in records)


def _pairs(rows: Iterable[list[str]], column: int = 1) -> list[Pair]:
    """The first cell of each row, with the translation in this column."""
    return [(row[0], row[column]) for row in rows]


def _machine_translations(setting: Setting) -> Rows:
    (_, *names), *rows = table(setting.evaluation("flores-mt-dev.tsv"))
    for column, name in enumerate(names, 1):
        records = checked(_pairs(rows, column)).records
        negated = [r for r in records if DUTCH_CUE.search(r["source"])]
        yield f"{name}: negated sentences flagged", _flagged(negated)
        yield "  with an error", _erring(negated)
        if name == "google":
            agree = (
                len(DUTCH_CUE.findall(r["source"])) == len(ENGLISH_CUE.findall(r["target"]))
                for r in negated
            )
            yield "  by counting cue words", share(not same for same in agree)
        yield "  other sentences flagged", _flagged(r for r in records if r not in negated)
        yield from _errors(negated)


def _human_translations(setting: Setting) -> Rows:
    records = checked(_pairs(table(setting.evaluation("tatoeba-negated-dev.tsv")))).records
    yield "tatoeba-negated-dev: flagged", _flagged(records)
    yield from _errors(records)


def _speed(setting: Setting) -> Rows:
    _, *flores = table(setting.evaluation("flores-mt-dev.tsv"))
    news, short = (
        _pairs(table(setting.shared / "data/parallel" / name)[:10_000])
        for name in ("ntrex.tsv", "tatoeba-train.tsv")
    )
    texts = {"flores and ntrex": _pairs(flores, column=2) + news, "tatoeba": short}
    for name, pairs in texts.items():
        for format in "text", "jsonl":  # JSON gives each negation, so more is parsed
            seconds = checked(pairs, format).cpu_seconds - checked(pairs[:20], format).cpu_seconds
            rate = round((len(pairs) - 20) / seconds)
            yield f"pairs a CPU second after start-up, {name}, as {format}", rate


def checked(pairs: Iterable[Pair], format: str = "jsonl") -> Run:
    sources, targets = zip(*pairs, strict=True)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "source")).write_text("\n".join(sources) + "\n", "utf-8")
        return cgneg("check", "--source", path, "--target", "-", "--format", format, lines=targets)


def _flagged(records: Iterable[Any]) -> str:
    return share(record["verdict"] != "ok" for record in records)


def _errors(earlier: list[Any]) -> Rows:
    """Put errors into the pairs that passed, so that a false alarm does not count as a find."""
    passed = [(r["source"], r["target"]) for r in earlier if r["verdict"] == "ok"]
    dropped, moved = list(deletions(passed)), list(moves(passed))
    records = checked(dropped + moved).records
    yield "  found, with one not deleted", _flagged(records[: len(dropped)])
    yield "  found, with one not moved to another clause", _flagged(records[len(dropped) :])


def _without(text: str, cue: re.Match[str]) -> tuple[str, str]:
    """The text before and after a cue. Without their n't, ca and wo become can and will."""
    before = text[: cue.start()]
    if "'" in cue[0] or "’" in cue[0]:
        before = re.sub(r"\b([Cc]a)$", r"\1n", re.sub(r"\b([Ww])o$", r"\1ill", before))
    return before, text[cue.end() :]


def deletions(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Delete each not of a translation in turn."""
    for source, target in pairs:
        yield from ((source, "".join(_without(target, cue))) for cue in NOT.finditer(target))


def moves(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Move each not to a finite auxiliary beyond a conjunction, a relative word or a stop."""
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
