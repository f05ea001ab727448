"""Seconds for each command, the Python API and the REPL: on 1 sentence, 1,000 and 10,000."""

import sys
import tempfile
from itertools import cycle, islice, pairwise
from pathlib import Path

from benchmarks.common import CGNEG, Rows, Setting, cgneg, run, table
from benchmarks.speed import prose

SIZES = 1, 1000, 10_000
API = "import cgneg, sys\nfor a in cgneg.Parser().parse_many(sys.stdin): a.formula"
OF_TEXT = (
    "hints",
    "hints --format xliff",
    "reorder",
    "translate",
    "parse --format jsonl",
    "parse --format conllu",
    "parse",
    "parse --format html",
    "coverage",
    "mine pairs",
    "mine npi",
)


def measure(setting: Setting) -> Rows:
    """The text is 3,000 sentences of prose that nothing was trained on, and then repeats."""
    texts = prose(setting)
    pairs = [row[:2] for row in table(setting.evaluation("flores-mt-dev.tsv"))[1:]]

    def times(action) -> str:
        return "; ".join(f"{action(size).seconds:.2f}" for size in SIZES)

    def first(items, size: int) -> list:
        return list(islice(cycle(items), size))

    for name in OF_TEXT:
        yield (
            name,
            times(lambda n, name=name: cgneg(*name.split(), "--lines", lines=first(texts, n))),
        )
    yield "Python, parse_many", times(lambda n: run([sys.executable, "-c", API], first(texts, n)))
    yield "REPL, piped", times(lambda n: cgneg("repl", lines=first(texts, n)))
    both = ["\t".join(pair) for pair in pairwise(texts)]
    yield "entails", times(lambda n: cgneg("entails", lines=first(both, n)))
    with tempfile.TemporaryDirectory() as folder:
        source, target, columns = (Path(folder, name) for name in ("nl", "en", "conll"))

        def check(size: int):
            for side, path in enumerate((source, target)):
                path.write_text("".join(f"{p[side]}\n" for p in first(pairs, size)), "utf-8")
            return cgneg("check", "--source", source, "--target", target)

        def score(size: int):
            cgneg("hints", "--lines", "--format", "conll", "-o", columns, lines=first(texts, size))
            return cgneg("score", columns, columns)

        check(len(pairs))  # the one-off compilation of English
        yield "check", times(check)
        yield "score", times(score)
    sequent = r"np, (np\s)/np, np => s"
    yield "prove", f"{cgneg('prove', sequent).seconds:.2f}"
    names = "parse", "hints", "translate", "check", "mine", "repl", "train"
    yield "--help, slowest", f"{max(run([*CGNEG, name, '--help']).seconds for name in names):.2f}"
