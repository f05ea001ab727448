"""Suite files: a sentence on each line, starred or with what is expected of it."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cgneg.analysis import FULL, Analysis
from cgneg.errors import NotationError
from cgneg.files import read_lines
from cgneg.formats import spreadsheets
from cgneg.logic.syntax_trees import located
from cgneg.parser import Parser
from cgneg.workbench.expectations import EXPECTATIONS, NONE, JudgedSentence, words_in

STARS = ("*", "∗")
DIRECTIVES = "%lang NAME", "%lexicon FILE", "%only", "%lambek", "%every-functor [except NAME…]"
_DIRECTIVE = re.compile(r"%[a-z]{2}")  # a sentence may start with a placeholder, such as %s
_BAR = re.compile(r"\|(?=\s*[\w-]+\s*:)")  # before `name:`; a term may have a | of its own


class Case(NamedTuple):
    """One sentence of a suite."""

    line: int
    sentence: str
    starred: bool  # it must not parse
    expected: dict[str, str]  # by the names in EXPECTATIONS
    fault: NotationError | None = None  # a line that cannot be read fails alone


class Suite(NamedTuple):
    """The sentences of a file, and what its directives say."""

    cases: list[Case]
    language: str = "nl"
    lexicons: tuple[Path, ...] = ()
    only: bool = False
    lambek: bool = False
    every_functor: int | None = None  # the line that asks for it
    excused: tuple[str, ...] = ()  # the functors that need no example


def read_suite(path: Path) -> Suite:
    """Read a suite. The files that it names are relative to its own folder."""
    settings, cases = Suite([]), []
    for number, text in enumerate(read_lines(path), 1):
        cells = list(_cells(text))
        if not cells or cells[0].startswith("#"):
            continue
        if _DIRECTIVE.match(cells[0]):
            with located(text, number, str(path)):
                settings = _with_directive(settings, " ".join(cells), number, path.parent)
        else:
            cases.append(_case(cells, text, number, path))
    return settings._replace(cases=cases)


def _cells(text: str) -> Iterator[str]:
    """The parts of a line between its tabs and bars, without the empty ones."""
    for column in spreadsheets.cells(text):
        parts = (part.strip() for part in _BAR.split(column))
        yield from (unicodedata.normalize("NFC", part) for part in parts if part)


def _with_directive(suite: Suite, text: str, number: int, folder: Path) -> Suite:
    without_comment = re.split(r"\s#", text)[0].strip()
    match without_comment.split(maxsplit=1):
        case ["%lang", written]:
            name = spreadsheets.unquoted(written)
            is_folder = (folder / name / "main.lex").exists()
            return suite._replace(language=str(folder / name) if is_folder else name)
        case ["%lexicon", written]:
            path = folder / spreadsheets.unquoted(written)
            return suite._replace(lexicons=(*suite.lexicons, path))
        case ["%only"]:
            return suite._replace(only=True)
        case ["%lambek"]:
            return suite._replace(only=True, lambek=True)
        case ["%every-functor"]:
            return suite._replace(every_functor=number)
        case ["%every-functor", rest] if rest.split()[0] == "except":
            _, *names = rest.split()
            return suite._replace(every_functor=number, excused=tuple(names))
    raise NotationError(f"expected one of {', '.join(DIRECTIVES)}")


def _case(cells: list[str], text: str, number: int, path: Path) -> Case:
    first, *others = cells
    sentence, starred = first.lstrip("".join(STARS) + " "), first.startswith(STARS)
    try:
        with located(text, number, str(path)):
            _check_sentence(sentence, text)
            return Case(number, sentence, starred, _expectations(others, text))
    except NotationError as error:
        return Case(number, sentence, starred, {}, fault=error)


def _check_sentence(sentence: str, text: str) -> None:
    if "|" in sentence:
        raise NotationError("after | comes a name and a colon", text.index("|") + 1)
    if not words_in(sentence):
        raise NotationError("this line has no sentence")


def _expectations(cells: list[str], text: str) -> dict[str, str]:
    """Read cells such as `negates: slaapt`. `text` is their line, for the columns of errors."""
    expected: dict[str, str] = {}
    for cell in cells:
        key, colon, value = (part.strip() for part in cell.partition(":"))
        at = max(text.rfind(cell), 0) + 1
        if not colon or key not in EXPECTATIONS:
            names = ", ".join(f"{name}:" for name in EXPECTATIONS)
            raise NotationError(f"expected one of {names}", at)
        if key in expected or not value:
            raise NotationError(f"{key} needs one value; write {NONE} for none", at)
        try:
            EXPECTATIONS[key].check(value)
        except NotationError as error:
            raise NotationError(error.reason, at + cell.rindex(value) + error.column - 1) from None
        expected[key] = value
    return expected


def _differences(case: Case, analysis: Analysis, judged: JudgedSentence) -> list[str]:
    differences = []
    for key, expected in case.expected.items():
        if (found := EXPECTATIONS[key].miss(expected, analysis, judged)) is not None:
            differences.append(f"{key}:\n  expected  {expected}\n  found     {found}")
    return differences


def judge(case: Case, parser: Parser) -> tuple[list[str], Analysis]:
    """Parse a case's sentence. Gives what is wrong with it, and the analysis that was judged.

    With no model to rank the parses, it is enough that one of them is as expected.
    """
    analysis = parser.parse(case.sentence)
    if analysis.error:
        return [analysis.error], analysis
    if case.starred and analysis.status == FULL:
        return ["this is starred, but it parses"], analysis
    if not case.starred and analysis.status != FULL:
        return ["this does not parse"], analysis
    judged = JudgedSentence(analysis, parser)
    if differences := _differences(case, analysis, judged):
        for other in judged.others():
            if not _differences(case, other, judged):
                return [], other
    return differences, analysis
