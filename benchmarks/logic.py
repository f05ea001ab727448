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
    for part in ("dev", "train"):
        rows = table(setting.evaluation(f"sick-nl-{part}.tsv"))
        run = cgneg("entails", lines=("\t".join(row[:2]) for row in rows))
        pairs = list(zip(run.output.split(), (row[2].lower() for row in rows), strict=True))
        yield f"SICK-NL {part}: accuracy", share(mine == gold for mine, gold in pairs)
        decided = (mine == gold for mine, gold in pairs if mine != "neutral")
        yield "  precision on entailment and contradiction", share(decided)
        yield "  pairs a second, one core, start included", round(len(rows) / run.seconds)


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
