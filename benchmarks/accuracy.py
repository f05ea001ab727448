"""Negation, order, heads and treebank conversion."""

import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.common import Rows, Setting, cgneg, run, share, table
from cgneg.formats.columns import blocks
from cgneg.parsing.rules import Rules
from cgneg.resources import language_folder
from cgneg.training.tagger.examples import convert, trained_lexicon
from cgneg.training.treebanks import alpino
from cgneg.training.treebanks.any_treebank import is_held_out

SURE = 0.95


class Attachment(NamedTuple):
    head: str
    relation: str


def measure(setting: Setting) -> Rows:
    documents = list(alpino.documents(setting.shared / "data/treebank/alpino.tar.xz"))
    yield from _negations(setting, documents)
    yield from _starred(setting)
    yield from _order(setting)
    yield from _heads(setting)
    rules = Rules(trained_lexicon(language_folder("nl")))
    converted = (convert(alpino.read_tree(name, xml), rules) for name, xml in documents)
    yield "trees that convert to derivations", share(c.phrases is not None for c in converted)


def _negations(setting: Setting, documents: list[tuple[str, bytes]]) -> Rows:
    scorer = setting.tool("score_scope")
    suite = setting.shared / "suites/scope.tsv"
    core = [scorer.from_markup(marked) for marked, _, kind, *_ in table(suite) if kind == "core"]
    sets = {
        "negation-dev": scorer.read_gold(setting.evaluation("negation-dev.jsonl")),
        "held-out treebank": _held_out(setting, documents),
        "scope suite": scorer.read_gold(suite),
        "scope suite, core": core,
        "registers suite": scorer.read_gold(setting.shared / "suites/scope-registers.tsv"),
    }
    for name, gold in sets.items():
        texts = [record["text"] for record in gold]
        found = cgneg("hints", "--lines", lines=texts).records
        yield name, _scores(scorer, gold, found)
        if setting.spacy:
            yield "  spaCy", _scores(scorer, gold, run(setting.baseline, texts).records)
        if "suite" not in name:
            yield from _calibration(scorer, gold, found)


def _starred(setting: Setting) -> Rows:
    starred = [sentence for sentence, *_ in table(setting.shared / "suites/starred.txt")]
    records = cgneg("hints", "--lines", lines=starred).records
    yield "starred sentences with a full parse", share(r["status"] == "full" for r in records)


def _order(setting: Setting) -> Rows:
    order = setting.tool("score_order")
    gold = order.read(setting.evaluation("order-dev.jsonl"))
    found = cgneg(
        "reorder", "--lines", "--format", "jsonl", lines=(r["text"] for r in gold)
    ).records
    yield "order-dev", _figures(order.score(gold, found))
    yield "  Dutch order", _figures(order.score(gold, None))


def _scores(scorer: Any, gold: list[Any], found: list[Any]) -> str:
    figures, _ = scorer.score(gold, found)
    return _figures(figures)


def _figures(figures: dict[str, object]) -> str:
    return ", ".join(f"{name} {value}" for name, value in figures.items() if value)


def _held_out(setting: Setting, documents: list[tuple[str, bytes]]) -> list[Any]:
    """The negations of the trees that training sets aside."""
    gold = []
    with tempfile.TemporaryDirectory() as folder:
        for xml in (xml for name, xml in documents if is_held_out(name)):
            (path := Path(folder, "tree.xml")).write_bytes(xml)
            gold += setting.tool("negation_gold").gold_records(path)
    return gold


def _calibration(scorer: Any, gold: list[Any], found: list[Any]) -> Rows:
    """How many cues get a high confidence, and how many of those are right."""

    def is_right(negation: Any, want: Any, got: Any) -> bool:
        _, errors = scorer.score([want | {"negations": [negation]}], [got])
        return not errors

    pairs = [
        (mine["confidence"], is_right(negation, want, got))
        for want, got in zip(gold, found, strict=True)
        for negation in want["negations"]
        for mine in got["negations"]
        if scorer.covered([negation["cue"]], scorer.chars_of(got, mine["cue"]))
    ]
    yield f"  given confidence {SURE} or more", share(confidence >= SURE for confidence, _ in pairs)
    yield "  of those, right", share(right for confidence, right in pairs if confidence >= SURE)
    yield "  wrong cues given less", share(sure < SURE for sure, right in pairs if not right)


def _heads(setting: Setting) -> Rows:
    pairs = []
    for name in ("nl-alpino-dev.conllu", "nl-lassysmall-dev.conllu"):
        path = setting.evaluation(name)
        output = cgneg("parse", "-i", path, "--input-format", "conll", "--format", "conllu").output
        both = zip(_attachments(path.read_text("utf-8")), _attachments(output), strict=True)
        own = [(want, got) for want, got in both if want.relation != "punct"]
        yield f"heads right, {name}", share(want.head == got.head for want, got in own)
        pairs += own
    yield "heads right, both", share(want.head == got.head for want, got in pairs)
    yield "heads and relations right, both", share(want == got for want, got in pairs)


def _attachments(conllu: str) -> list[Attachment]:
    rows = (row for block in blocks(conllu.splitlines()) for row in block.rows)
    return [
        Attachment(head, relation) for number, *_, head, relation, _, _ in rows if number.isdigit()
    ]
