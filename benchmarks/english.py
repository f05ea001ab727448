"""English: negation in *SEM 2012, full parses, heads and treebank conversion."""

import lzma
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from benchmarks.common import Rows, Setting, cgneg, share
from cgneg import Parser
from cgneg.corpus.annotation.scoring import score
from cgneg.formats import sem
from cgneg.parsing.derivations import heads_of
from cgneg.parsing.rules import Rules
from cgneg.resources import language_folder
from cgneg.text.tokens import Token
from cgneg.training.tagger.examples import convert, trained_lexicon
from cgneg.training.treebanks.any_treebank import is_held_out, read_treebank
from cgneg.training.treebanks.trees import ROOT, Tree


def measure(setting: Setting) -> Rows:
    yield from _negations(setting)
    yield from _treebank(setting)


def _negations(setting: Setting) -> Rows:
    gold = list(sem.read_file(setting.evaluation("sem2012-dev.conll")))
    with tempfile.TemporaryDirectory() as folder:
        bare = (sem.AnnotatedSentence(sem.rows_of(s.words, i)) for i, s in enumerate(gold))
        (path := Path(folder, "bare.conll")).write_text("".join(map(sem.write, bare)), "utf-8")
        given = "--lang", "en", "-i", path, "--input-format", "conll"
        found = list(sem.read(cgneg("hints", *given, "--format", "conll").output.splitlines()))
        records = cgneg("parse", *given, "--format", "jsonl").records
    pairs = list(zip(gold, found, strict=True))
    for part, measures in score(pairs, False).items():
        yield f"sem2012-dev, {part}", _figures(measures)
    yield "sem2012-dev, scope, with punctuation", _figures(score(pairs, True)["scope"])
    yield "sem2012-dev, full parses", share(record["status"] == "full" for record in records)


def _figures(measures: Mapping[str, Any]) -> str:
    return "; ".join(
        f"{name} F1 {100 * c.f1:.1f} (P {100 * c.precision:.1f}, R {100 * c.recall:.1f})"
        for name, c in measures.items()
    )


def _treebank(setting: Setting) -> Rows:
    parser = Parser("en")
    rules = Rules(trained_lexicon(language_folder("en")))
    converted = [(name, convert(tree, rules)) for name, tree in _trees(setting)]
    yield "trees that convert to derivations", share(c.phrases is not None for _, c in converted)
    held = [c.sentence for name, c in converted if is_held_out(name)]
    analyses = parser.parse_batch([_unit([word.form for word in words]) for words in held])
    yield "held-out trees, full parses", share(a.status == "full" for a in analyses)
    right = []
    for words, analysis in zip(held, analyses, strict=True):
        heads = heads_of(analysis.derivation)
        right += [heads.get(i, ROOT) == w.head for i, w in enumerate(words) if w.head is not None]
    yield "held-out trees, heads right (function words as heads)", share(right)


def _trees(setting: Setting) -> list[tuple[str, Tree]]:
    """All the English trees, those in the packed file included."""
    treebank = setting.shared / "data/treebank"
    with tempfile.TemporaryDirectory() as folder:
        unpacked = Path(folder, "train.conllu")
        unpacked.write_bytes(lzma.decompress((treebank / "en-ewt-train.conllu.xz").read_bytes()))
        return [*read_treebank(unpacked), *read_treebank(treebank)]


def _unit(words: Sequence[str]) -> tuple[str, tuple[Token, ...]]:
    """A sentence with its tokens given."""
    tokens, start = [], 0
    for number, word in enumerate(words):
        tokens.append(Token(word, start, start + len(word), number))
        start += len(word) + 1
    return " ".join(words), tuple(tokens)
