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
from cgneg.formats import spreadsheets
from cgneg.logic.notation import read_term
from cgneg.logic.printing import show
from cgneg.logic.syntax_trees import located
from cgneg.parser import Parser
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word, tokenise

MAX_PARSES = 1000  # of one sentence, among which one must be as expected
NONE = "-"
STARS = ("*", "∗")
DIRECTIVES = "%lang NAME", "%lexicon FILE", "%only", "%every-functor [except NAME…]"
_DIRECTIVE = re.compile(r"%[a-z]{2}")  # a sentence may start with a placeholder, such as %s
_BAR = re.compile(r"\|(?=\s*[\w-]+\s*:)")  # before `name:`; a term may have a | of its own


class Case(NamedTuple):
    """One sentence of a suite."""

    line: int
    sentence: str
    starred: bool  # it must not parse
    expected: dict[str, str]  # by the names in FIELDS
    fault: NotationError | None = None  # a line that cannot be read fails alone


class Suite(NamedTuple):
    """The sentences of a file, and what its directives say."""

    cases: list[Case]
    language: str = "nl"
    lexicons: tuple[Path, ...] = ()
    only: bool = False
    every_functor: int | None = None  # the line that asks for it
    excused: tuple[str, ...] = ()  # the functors that need no example


def _of_negations(field: str, analysis: Analysis) -> str:
    """One field of each negation, as a suite writes it: `slaapt; wil komen`."""
    shown = []
    for negation in analysis.negations:
        value = getattr(negation, field)
        shown.append(value if isinstance(value, str) else " ".join(map(str, value)) or NONE)
    return "; ".join(shown) or NONE


# What a line may expect, and how to get that from an analysis.
FIELDS: dict[str, Callable[[Analysis], str]] = {
    "negates": partial(_of_negations, "predicate"),
    **{
        field: partial(_of_negations, field)
        for field in ("cue", "event", "scope", "focus", "kind", "functor")
    },
    "term": lambda analysis: analysis.formula,
    "order": lambda analysis: analysis.reordered,
}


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
    if not _words(sentence):
        raise NotationError("this line has no sentence")


def _expectations(cells: list[str], text: str) -> dict[str, str]:
    """Read cells such as `negates: slaapt`. `text` is their line, for the columns of errors."""
    expected: dict[str, str] = {}
    for cell in cells:
        key, colon, value = (part.strip() for part in cell.partition(":"))
        at = max(text.rfind(cell), 0) + 1
        if not colon or key not in FIELDS:
            raise NotationError(f"expected one of {', '.join(f'{name}:' for name in FIELDS)}", at)
        if key in expected or not value:
            raise NotationError(f"{key} needs one value; write {NONE} for none", at)
        try:
            _comparable(key, value)
        except NotationError as error:
            raise NotationError(error.reason, at + cell.rindex(value) + error.column - 1) from None
        expected[key] = value
    return expected


def _words(text: str) -> list[str]:
    return [fold(token.text) for token in tokenise(text) if is_word(token.text)]


def _comparable(key: str, value: str) -> object:
    """A value without what does not count: capitals, accents, punctuation, names of variables."""
    if key == "term":
        return show(read_term(value))
    if key == "order":
        return _words(value)
    return [_words(part) for part in value.split(";")]


def _differences(case: Case, analysis: Analysis) -> list[str]:
    differences = []
    for key, expected in case.expected.items():
        found = FIELDS[key](analysis)
        if expected != found and _comparable(key, expected) != _comparable(key, found):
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
    differences = _differences(case, analysis)
    if differences and not parser.search:
        for other in islice(parser.parses(case.sentence), 1, MAX_PARSES):
            if not _differences(case, other):
                return [], other
    return differences, analysis
