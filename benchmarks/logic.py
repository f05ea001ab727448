"""Polarity items, entailment, and the time to a first reading."""

import time
from collections import defaultdict
from dataclasses import replace
from statistics import median

from benchmarks.common import Rows, Setting, cgneg, share, table
from cgneg import Parser

EIGHT_OPERATORS = (
    "Elke leraar moet sommige leerlingen in elke klas op een dag niet alle boeken "
    "voor een vak geven."
)


def measure(setting: Setting) -> Rows:
    rows = table(setting.shared / "suites/polarity.tsv")
    found = zip(_items("nl", [row[0] for row in rows]), rows, strict=True)
    right = (items and all(items) == (row[1] == "licensed") for items, row in found)
    yield "polarity suite", share(right)
    for language in ("nl", "en"):
        yield from _minimal_pairs(language, table(setting.evaluation(f"blimp-{language}-npi.tsv")))
    yield from _entailment(setting)
    yield from _first_reading()


def _items(language: str, texts: list[str]) -> list[list[bool]]:
    run = cgneg("parse", "--lang", language, "--lines", "--format", "jsonl", lines=texts)
    return [[item["licensed"] for item in record["polarity_items"]] for record in run.records]


def _minimal_pairs(language: str, rows: list[list[str]]) -> Rows:
    items = _items(language, [text for row in rows for text in row[:2]])
    kinds = defaultdict(list)
    for row, good, bad in zip(rows, items[::2], items[1::2], strict=True):
        kinds["".join(row[2:3])].append(all(good) and not all(bad))
    outcomes = (outcome for kind in kinds.values() for outcome in kind)
    yield f"BLiMP {language}: the bad sentence flagged, the good one not", share(outcomes)
    yield from ((f"  {kind}", share(own)) for kind, own in kinds.items() if kind)


def _entailment(setting: Setting) -> Rows:
    suite = table(setting.shared / "suites/inference.tsv")
    english = [row for row in suite if row[3].startswith("en-")]
    dutch = [row for row in suite if row not in english]
    answers = _answers(dutch) + _answers(english, "--lang", "en")
    yield "inference suite: right", share(mine == gold for mine, gold in answers)
    yield "  unsound", share(mine not in (gold, "neutral") for mine, gold in answers)
    for language in ("nl", "en"):
        yield from _monotonicity(language, table(setting.evaluation(f"med-{language}-dev.tsv")))
    yield from _captions(table(setting.evaluation("sick-nl-dev.tsv")))


def _answers(rows: list[list[str]], *options: str) -> list[tuple[str, str]]:
    """For each pair, cgneg's label and the given one."""
    run = cgneg("entails", *options, lines=("\t".join(row[:2]) for row in rows))
    return list(zip(run.output.split(), (row[2].lower() for row in rows), strict=True))


def _monotonicity(language: str, rows: list[list[str]]) -> Rows:
    """MED has two labels: a contradiction counts as no entailment."""
    answers = _answers(rows, "--lang", language)
    entailed = [(mine == "entailment", gold == "entailment") for mine, gold in answers]
    yield f"MED {language} dev: accuracy", share(mine == gold for mine, gold in entailed)
    yield "  precision on entailment", share(gold for mine, gold in entailed if mine)


def _captions(rows: list[list[str]]) -> Rows:
    began = time.perf_counter()
    answers = _answers(rows, "--same-situation")
    seconds = time.perf_counter() - began
    yield "SICK-NL dev, --same-situation: accuracy", share(mine == gold for mine, gold in answers)
    decided = (mine == gold for mine, gold in answers if mine != "neutral")
    yield "  precision on entailment and contradiction", share(decided)
    yield "  pairs a second, one core, start included", round(len(rows) / seconds)


def _first_reading() -> Rows:
    parser, times = Parser(), []
    for _ in range(21):
        began = time.process_time()
        analysis = parser.parse(EIGHT_OPERATORS)
        assert analysis.readings[0]
        parsed = time.process_time()
        assert replace(analysis).readings[1]
        times.append((parsed - began, time.process_time() - parsed))
    first, second = (f"{1000 * median(column):.1f} ms" for column in zip(*times, strict=True))
    kinds = [kind for _, kind in analysis.scope_graph.nodes(data="kind")]
    yield f"{len(kinds) - kinds.count('predicate')} operators: parse and first reading", first
    yield "  the second reading", second
