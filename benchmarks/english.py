"""English: negation in *SEM 2012, full parses, heads and treebank conversion."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.common import Rows, Setting, cgneg, share
from cgneg import Parser
from cgneg.corpus.annotation.scoring import score
from cgneg.formats import sem
from cgneg.parsing.derivations import heads_of
from cgneg.text.tokens import Token
from cgneg.training.tagger.examples import convert
from cgneg.training.treebanks.any_treebank import is_held_out, read_treebank
from cgneg.training.treebanks.trees import ROOT


def measure(setting: Setting) -> Rows:
    gold = list(sem.read_file(setting.evaluation("sem2012-dev.conll")))
    with tempfile.TemporaryDirectory() as folder:
        bare = (sem.AnnotatedSentence(sem.rows_of(s.words, i)) for i, s in enumerate(gold))
        (path := Path(folder, "bare.conll")).write_text("".join(map(sem.write, bare)), "utf-8")
        given = "--lang", "en", "-i", path, "--input-format", "conll"
        found = list(sem.read(cgneg("hints", *given, "--format", "conll").output.splitlines()))
        records = cgneg("parse", *given, "--format", "jsonl").records
    for punctuation in (False, True):
        scores = score(zip(gold, found, strict=True), punctuation)
        for part in ("scope",) if punctuation else scores:
            figures = (
                f"{name} F1 {100 * c.f1:.1f} (P {100 * c.precision:.1f}, R {100 * c.recall:.1f})"
                for name, c in scores[part].items()
            )
            yield f"sem2012-dev, {part}" + ", with punctuation" * punctuation, "; ".join(figures)
    yield "sem2012-dev, full parses", share(record["status"] == "full" for record in records)
    yield from _treebank(setting)


def _treebank(setting: Setting) -> Rows:
    parser = Parser("en")
    trees = read_treebank(setting.shared / "data/treebank")
    converted = [(name, *convert(tree, parser.rules)) for name, tree in trees]
    yield "trees that convert to derivations", share(own is not None for *_, own in converted)
    held = [sentence for name, sentence, _ in converted if is_held_out(name)]
    analyses = parser.parse_batch([_unit([word.form for word in words]) for words in held])
    yield "held-out trees, full parses", share(a.status == "full" for a in analyses)
    right = (
        heads.get(i, ROOT) == word.head
        for words, analysis in zip(held, analyses, strict=True)
        for heads in [heads_of(analysis.derivation)]
        for i, word in enumerate(words)
        if word.head is not None
    )
    yield "held-out trees, heads right (function words as heads)", share(right)


def _unit(words: Sequence[str]) -> tuple[str, tuple[Token, ...]]:
    tokens, at = [], -1
    for number, word in enumerate(words):
        tokens.append(Token(word, at + 1, at := at + 1 + len(word), number))
    return " ".join(words), tuple(tokens)
