"""Seconds for each command, Python function and the REPL: on 1 unit, 1,000 and 10,000."""

import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, cycle, islice, pairwise
from pathlib import Path
from random import Random

from benchmarks import lambek
from benchmarks.common import CGNEG, Rows, Run, Setting, cgneg, run, table
from benchmarks.speed import prose

SIZES = 1, 1000, 10_000
UNITS_IN_A_FILE = 100  # of the folder that is checked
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
FROM_PYTHON = {  # each gets the input's `lines`
    "parse_many": "for a in cgneg.Parser().parse_many(lines): a.formula",
    "parse, one by one": "for line in lines: cgneg.parse(line).formula",
    "hints, one by one": "for line in lines: cgneg.hints(line)",
    "write_hints": "list(cgneg.write_hints(lines))",
    "translate": "list(cgneg.translate(lines))",
    "coverage": "cgneg.coverage(lines)",
    "mine_pairs": "cgneg.mine_pairs(lines)",
}
Job = Callable[[int], Run]  # runs on so many units


def measure(setting: Setting) -> Rows:
    """No sentence of prose is repeated. There are 2,994 translated pairs, which then repeat."""
    wikipedia = (setting.shared / "data/lexical/nl-wikipedia.txt").read_text("utf-8").splitlines()
    texts = list(dict.fromkeys(prose(setting) + wikipedia))
    pairs = [row[:2] for row in table(setting.evaluation("flores-mt-dev.tsv"))[1:]]
    pairs += [row[:2] for row in table(setting.shared / "data/parallel/ntrex.tsv")]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        jobs = _of_text(texts), _of_pairs(pairs, folder), _of_lexicons(folder)
        for title, job in chain(*jobs):
            job(1)  # any one-off compilation
            yield title, "; ".join(f"{job(size).seconds:.2f}" for size in SIZES)
    sequent = r"np, (np\s)/np, np => s"
    yield "prove", f"{cgneg('prove', sequent).seconds:.2f}"
    names = "parse", "hints", "translate", "check", "mine", "repl", "train"
    yield "--help, slowest", f"{max(run([*CGNEG, name, '--help']).seconds for name in names):.2f}"


def _of_text(texts: list[str]) -> Iterator[tuple[str, Job]]:
    def on_lines(command: list[str], lines: list[str], size: int) -> Run:
        return run(command, lines[:size])

    for name in OF_TEXT:
        yield name, partial(on_lines, [*CGNEG, *name.split(), "--lines"], texts)
    yield "REPL, piped", partial(on_lines, [*CGNEG, "repl"], texts)
    yield "entails", partial(on_lines, [*CGNEG, "entails"], list(map("\t".join, pairwise(texts))))
    for name, code in FROM_PYTHON.items():
        program = f"import cgneg, sys\nlines = sys.stdin.read().splitlines()\n{code}"
        yield f"Python: {name}", partial(on_lines, [sys.executable, "-c", program], texts)


def _of_pairs(pairs: list[list[str]], folder: Path) -> Iterator[tuple[str, Job]]:
    source, target, links, columns = (folder / name for name in ("nl", "en", "links", "conll"))

    def write(size: int) -> list[list[str]]:
        chosen = list(islice(cycle(pairs), size))
        _write(source, [dutch for dutch, _ in chosen])
        _write(target, [english for _, english in chosen])
        return chosen

    def check(size: int) -> Run:
        write(size)
        return cgneg("check", "--source", source, "--target", target)

    def check_folder(size: int) -> Run:
        chosen, locale = write(size), folder / f"locale{size}"
        locale.mkdir(exist_ok=True)
        for start in range(0, size, UNITS_IN_A_FILE):
            units = enumerate(chosen[start : start + UNITS_IN_A_FILE])
            header = 'msgid ""\nmsgstr "Language: nl\\n"\n'
            _write(locale / f"{start}.po", [header, *(_po_unit(n, *pair) for n, pair in units)])
        return cgneg("check", locale)

    def score(size: int) -> Run:
        write(size)
        cgneg("hints", "--lines", "--format", "conll", "-i", source, "-o", columns)
        return cgneg("score", columns, columns)

    def project(size: int) -> Run:
        """Each word is linked to the one at the same place, which is enough to time it."""
        lengths = [min(len(side.split()) for side in pair) for pair in write(size)]
        cgneg("hints", "--lines", "--format", "conll", "-i", source, "-o", columns)
        _write(links, [" ".join(f"{i}-{i}" for i in range(length)) for length in lengths])
        files = "--source", columns, "--target", target, "--alignment", links
        return cgneg("project", *files, "--lang", "en")

    yield from (("check", check), ("check, a folder of PO files", check_folder))
    yield from (("score", score), ("project", project))


def _of_lexicons(folder: Path) -> Iterator[tuple[str, Job]]:
    lexicon = folder / "own.lex"

    def lint(size: int) -> Run:
        categories = cycle(["np", "n", r"np\s", r"(np\s)/np", "np/n", "n/n"])
        _write(lexicon, [f"word{n} : {next(categories)}" for n in range(size)])
        return cgneg("lint", lexicon)

    def in_calculus(size: int) -> Run:
        _write(lexicon, [lambek.LEXICON])
        draw = Random(1)
        lines = [" ".join(lambek.sentence(draw.randint(3, 10), draw)) for _ in range(size)]
        options = "--only", "--lambek", "--lexicon", lexicon, "--format", "conllu", "--lines"
        return cgneg("parse", *options, lines=lines)

    yield from (("lint, by entries", lint), ("parse --lambek, 3 to 10 words", in_calculus))


def _po_unit(number: int, dutch: str, english: str) -> str:
    dutch, english = (re.sub(r'["\\]', r"\\\g<0>", text) for text in (dutch, english))
    return f'msgctxt "{number}"\nmsgid "{english}"\nmsgstr "{dutch}"\n'


def _write(path: Path, lines: list[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
