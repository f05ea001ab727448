"""Suite files: a sentence on each line, starred or with what is expected of it."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cgneg.analysis import FULL, Analysis
from cgneg.errors import NotationError
from cgneg.files import read_lines
from cgneg.logic.notation import located, read_term
from cgneg.logic.printing import show
from cgneg.parser import Parser
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word, tokenise

MAX_PARSES = 1000  # of one sentence, among which one must be as expected
NONE = "-"
DIRECTIVES = "%lang NAME", "%lexicon FILE", "%only", "%every-functor [except NAME…]"
_BAR = re.compile(r"\t|\|(?=\s*[\w-]+\s*:)")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')  # a cell, as a spreadsheet saves it


class Case(NamedTuple):
    line: int
    sentence: str
    starred: bool
    expected: dict[str, str]
    fault: NotationError | None = None  # a line that cannot be read fails alone


class Suite(NamedTuple):
    cases: list[Case]
    language: str
    lexicons: tuple[Path, ...]
    only: bool
    every_functor: int  # the line that asks for it, or 0
    excused: tuple[str, ...] = ()


def _of_negations(part: str, analysis: Analysis) -> str:
    values = (getattr(negation, part) for negation in analysis.negations)
    shown = (v if isinstance(v, str) else " ".join(map(str, v)) or NONE for v in values)
    return "; ".join(shown) or NONE


_PARTS = "cue", "event", "scope", "focus", "kind", "functor"
FIELDS: dict[str, Callable[[Analysis], str]] = {
    "negates": partial(_of_negations, "predicate"),
    **{part: partial(_of_negations, part) for part in _PARTS},
    "term": lambda analysis: analysis.formula,
    "order": lambda analysis: analysis.reordered,
}


def read_suite(path: Path) -> Suite:
    """Files that it names are relative to the suite's own folder."""
    suite = Suite([], "nl", (), False, 0)
    for number, text in enumerate(read_lines(path), 1):
        cells = list(_cells(text))
        if not cells or cells[0].startswith("#"):
            continue
        if re.match(r"%[a-z]{2}", cells[0]):
            with located(text, number, str(path)):
                suite = _directed(suite, " ".join(cells), number, path.parent)
            continue
        case = Case(number, cells[0].lstrip("*∗ "), cells[0][0] in "*∗", {})
        try:
            with located(text, number, str(path)):
                case = case._replace(expected=_expected(case, cells[1:], text))
        except NotationError as error:
            case = case._replace(fault=error)
        suite.cases.append(case)
    return suite


def _cells(text: str) -> Iterator[str]:
    for cell in (c for column in text.split("\t") for c in _BAR.split(_unquoted(column.strip()))):
        if cell.strip():
            yield unicodedata.normalize("NFC", cell.strip())


def _unquoted(cell: str) -> str:
    return match[1].replace('""', '"') if (match := _QUOTED.fullmatch(cell)) else cell


def _directed(suite: Suite, text: str, number: int, folder: Path) -> Suite:
    match re.split(r"\s#", text)[0].split(maxsplit=1):
        case ["%lang", name]:
            own = folder / (name := _unquoted(name.strip()))
            return suite._replace(language=str(own) if (own / "main.lex").exists() else name)
        case ["%lexicon", name]:
            return suite._replace(lexicons=(*suite.lexicons, folder / _unquoted(name.strip())))
        case ["%only"]:
            return suite._replace(only=True)
        case ["%every-functor"]:
            return suite._replace(every_functor=number)
        case ["%every-functor", rest] if rest.split()[0] == "except":
            return suite._replace(every_functor=number, excused=tuple(rest.split()[1:]))
    raise NotationError(f"expected one of {', '.join(DIRECTIVES)}")


def _expected(case: Case, cells: list[str], text: str) -> dict[str, str]:
    if "|" in case.sentence:
        raise NotationError("after | comes a name and a colon", text.index("|") + 1)
    if not _words(case.sentence):
        raise NotationError("this line has no sentence")
    expected: dict[str, str] = {}
    for cell in cells:
        key, colon, value = (part.strip() for part in cell.partition(":"))
        at = max(text.rfind(cell), 0) + 1
        if not colon or key not in FIELDS:
            raise NotationError(f"expected one of {', '.join(f'{k}:' for k in FIELDS)}", at)
        if key in expected or not value:
            raise NotationError(f"{key} needs one value; write {NONE} for none", at)
        try:
            _normal(key, value)
        except NotationError as error:
            raise NotationError(error.reason, at + cell.rindex(value) + error.column - 1) from None
        expected[key] = value
    return expected


def _words(text: str) -> list[str]:
    return [fold(token.text) for token in tokenise(text) if is_word(token.text)]


def _normal(key: str, value: str) -> object:
    """Capitals, accents, punctuation and the names of variables do not count."""
    if key == "term":
        return show(read_term(value))
    return _words(value) if key == "order" else [_words(part) for part in value.split(";")]


def _differences(case: Case, analysis: Analysis) -> list[str]:
    found = {key: FIELDS[key](analysis) for key in case.expected}
    return [
        f"{key}:\n  expected  {value}\n  found     {found[key]}"
        for key, value in case.expected.items()
        if value != found[key] and _normal(key, value) != _normal(key, found[key])
    ]


def judge(case: Case, parser: Parser) -> tuple[list[str], Analysis]:
    """What is wrong, and the analysis that it is wrong with.

    With no model to rank the parses, it is enough that one of them is as expected.
    """
    analysis = parser.parse(case.sentence)
    if analysis.error:
        return [analysis.error], analysis
    if case.starred == (analysis.status == FULL):
        return [
            "this is starred, but it parses" if case.starred else "this does not parse"
        ], analysis
    differences = _differences(case, analysis)
    if differences and not parser.search:
        for other in islice(parser.parses(case.sentence), 1, MAX_PARSES):
            if not _differences(case, other):
                return [], other
    return differences, analysis
