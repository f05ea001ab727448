"""Negation, order, heads and treebank conversion."""

import tempfile
from pathlib import Path
from typing import Any

from benchmarks.common import Rows, Setting, cgneg, run, share, table
from cgneg import Parser
from cgneg.formats.columns import blocks
from cgneg.training.tagger.examples import convert
from cgneg.training.treebanks import alpino
from cgneg.training.treebanks.any_treebank import is_held_out

SURE = 0.95


def measure(setting: Setting) -> Rows:
    scorer = setting.tool("score_scope")
    documents = list(alpino.documents(setting.shared / "data/treebank/alpino.tar.xz"))
    suite = setting.shared / "suites/scope.tsv"
    core = [scorer.from_markup(row[0]) for row in table(suite) if row[2] == "core"]
    sets = {
        "negation-dev": scorer.read_gold(setting.evaluation("negation-dev.jsonl")),
        "held-out treebank": _held_out(setting, documents),
        "scope suite": scorer.read_gold(suite),
        "scope suite, core": core,
    }
    for name, gold in sets.items():
        texts = [record["text"] for record in gold]
        found = cgneg("hints", "--lines", lines=texts).records
        yield name, _figures(scorer.score(gold, found)[0])
        if setting.spacy:
            yield "  spaCy", _figures(scorer.score(gold, run(setting.baseline, texts).records)[0])
        if "suite" not in name:
            yield from _calibration(scorer, gold, found)

    starred = [row[0] for row in table(setting.shared / "suites/starred.txt")]
    records = cgneg("hints", "--lines", lines=starred).records
    yield "starred sentences with a full parse", share(r["status"] == "full" for r in records)

    order = setting.tool("score_order")
    gold = order.read(setting.evaluation("order-dev.jsonl"))
    found = cgneg(
        "reorder", "--lines", "--format", "jsonl", lines=(r["text"] for r in gold)
    ).records
    yield "order-dev", _figures(order.score(gold, found))
    yield "  Dutch order", _figures(order.score(gold, None))

    yield from _heads(setting)
    rules = Parser().rules
    derived = (convert(alpino.read_tree(*document), rules)[1] is not None for document in documents)
    yield "trees that convert to derivations", share(derived)


def _figures(figures: dict[str, object]) -> str:
    return ", ".join(f"{name} {value}" for name, value in figures.items() if value)


def _held_out(setting: Setting, documents: list[tuple[str, bytes]]) -> list[Any]:
    gold = []
    with tempfile.TemporaryDirectory() as folder:
        for xml in (xml for name, xml in documents if is_held_out(name)):
            (path := Path(folder, "tree.xml")).write_bytes(xml)
            gold += setting.tool("negation_gold").gold_records(path)
    return gold


def _calibration(scorer: Any, gold: list[Any], found: list[Any]) -> Rows:
    pairs = [
        (mine["confidence"], not scorer.score([want | {"negations": [negation]}], [got])[1])
        for want, got in zip(gold, found, strict=True)
        for negation in want["negations"]
        for mine in got["negations"]
        if scorer.covered([negation["cue"]], scorer.chars_of(got, mine["cue"]))
    ]
    yield f"  given confidence {SURE} or more", share(confidence >= SURE for confidence, _ in pairs)
    yield "  of those, right", share(right for confidence, right in pairs if confidence >= SURE)


def _heads(setting: Setting) -> Rows:
    pairs = []
    for name in ("nl-alpino-dev.conllu", "nl-lassysmall-dev.conllu"):
        path = setting.evaluation(name)
        output = cgneg("parse", "-i", path, "--input-format", "conll", "--format", "conllu").output
        gold, mine = (
            [row for block in blocks(text.splitlines()) for row in block.rows if row[0].isdigit()]
            for text in (path.read_text("utf-8"), output)
        )
        own = [(want, got) for want, got in zip(gold, mine, strict=True) if want[7] != "punct"]
        yield f"heads right, {name}", share(want[6] == got[6] for want, got in own)
        pairs += own
    yield "heads right, both", share(want[6] == got[6] for want, got in pairs)
    yield "heads and relations right, both", share(want[6:8] == got[6:8] for want, got in pairs)
