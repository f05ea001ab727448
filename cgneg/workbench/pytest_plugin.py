"""Collects `*.suite` files, with one test for each line.

pytest loads this for every project in the environment, so the parser is imported only when a
suite is found.
"""

import warnings
from abc import abstractmethod
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from cgneg.errors import CgnegError

if TYPE_CHECKING:
    from cgneg.parser import Parser
    from cgneg.workbench.suites import Case, Suite

LONGEST_NAME = 100  # characters of a sentence, in the name of its test


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("cgneg_suites", "the names of cgneg's suite files", "args", ["*.suite"])


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "SuiteFile | None":
    if any(map(file_path.match, parent.config.getini("cgneg_suites"))):
        return SuiteFile.from_parent(parent, path=file_path)
    return None


class SuiteFile(pytest.File):
    """A suite, whose lines share one parser."""

    suite: "Suite"

    def collect(self) -> Iterator[pytest.Item]:
        from cgneg.display.styled_lines import printable
        from cgneg.workbench.suites import read_suite

        try:
            self.suite = read_suite(self.path)
        except CgnegError as error:
            raise self.CollectError(str(error)) from None
        for case in self.suite.cases:
            star = "*" if case.starred else ""
            name = f"{case.line}: {star}{printable(case.sentence[:LONGEST_NAME])}"
            # To pytest, :: separates the parts of a test's id.
            yield SentenceLine.from_parent(
                self, name=name.replace("::", ":"), line=case.line, case=case
            )
        if line := self.suite.every_functor:
            name = f"{line}: every negation functor has an example"
            yield EveryFunctor.from_parent(self, name=name, line=line)

    @cached_property
    def parser(self) -> "Parser | CgnegError":
        """The suite's parser, or the error that loading it gave, which then fails each line."""
        from cgneg.parser import Parser

        suite = self.suite
        try:
            return Parser(suite.language, suite.lexicons, suite.only, suite.lambek)
        except CgnegError as error:
            return error


class SuiteLine(pytest.Item):
    """A test that fails with its faults as the message, and without a traceback."""

    parent: SuiteFile

    def __init__(self, *, line: int, **given: Any) -> None:
        super().__init__(**given)
        self.line = line

    @abstractmethod
    def faults(self, parser: "Parser") -> list[str]:
        """What is wrong with this line of the suite."""

    def runtest(self) -> None:
        parser = self.parent.parser
        try:
            faults = [str(parser)] if isinstance(parser, CgnegError) else self.faults(parser)
        except CgnegError as error:
            faults = [str(error)]
        if faults:
            pytest.fail("\n".join(faults), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, f"{self.path.name}:{self.name}"


class SentenceLine(SuiteLine):
    """The test of one sentence."""

    def __init__(self, *, case: "Case", **given: Any) -> None:
        super().__init__(**given)
        self.case = case

    def faults(self, parser: "Parser") -> list[str]:
        from cgneg.display import terminal
        from cgneg.workbench.suites import judge

        if self.case.fault:
            return [str(self.case.fault)]
        faults, analysis = judge(self.case, parser)
        if self.case.starred and not parser.search and analysis.unknown:
            reason = f"this starred sentence has unknown words: {terminal.words(analysis.unknown)}"
            warnings.warn_explicit(reason, pytest.PytestWarning, str(self.path), self.line)
        if not faults:
            return []
        return [*faults, "", terminal.render(analysis).rstrip()]


class EveryFunctor(SuiteLine):
    """The test of `%every-functor`."""

    def faults(self, parser: "Parser") -> list[str]:
        from cgneg.workbench.coverage import coverage

        suite = self.parent.suite
        unused = coverage([c.sentence for c in suite.cases if not c.starred], parser).unused
        return [f"no example uses {name}" for name in unused if name not in suite.excused]
