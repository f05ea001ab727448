"""`check`: from a user's texts or files to the comparison of each pair; baselines and notes."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby, islice
from pathlib import Path
from typing import NamedTuple, cast

from cgneg.errors import CgnegError, UsageError
from cgneg.files import file_named, name_of, read_lines, read_start
from cgneg.formats import documents, monolingual
from cgneg.formats.bilingual import Segment
from cgneg.formats.parallel import in_step
from cgneg.formats.translation_tables import ColumnNames
from cgneg.grammar import PathName
from cgneg.parser import Parser, each_line
from cgneg.tally import why_run_failed
from cgneg.translation.check.checking import Checker, Comparison, Opposites, checker_for
from cgneg.translation.check.reports import Comparisons
from cgneg.translation.direction import (
    DUTCH,
    SAMPLE,
    Direction,
    Language,
    confirm_direction,
    parser_for,
)
from cgneg.translation.gate.baseline import BY_BASELINE, Baseline
from cgneg.translation.gate.finding_notes import noted
from cgneg.translation.gate.gathering import FileChoices, Gatherer, Lot
from cgneg.translation.gate.opposites_file import GivenOpposites, opposites_of
from cgneg.translation.runners import Jobs, runner_for

Texts = str | os.PathLike[str] | Iterable[str]


class _NamedLines(NamedTuple):
    name: str
    lines: Iterator[str]


def check(
    source: Texts | Iterable[PathName],
    target: Texts | None = None,
    *,
    language: Language | None = None,
    lexicons: Sequence[PathName] = (),
    only: bool = False,
    opposites: GivenOpposites = (),
    baseline: PathName | None = None,
    columns: ColumnNames | None = None,
    exclude: Sequence[str] = (),
    skip_fuzzy: bool = False,
    all_negations: bool = True,
    jobs: Jobs = 1,
) -> Comparisons:
    """Find the negations that a translation lost, added, moved or changed.

    `source` and `target` are each one text, a list of texts, or the `Path` of a file. `language` is
    that of the source, by default Dutch; it may be a `Parser`. `lexicons` are added to it.

    Without `target`, `source` is the path of a file or a folder, or a list of such paths. Those
    that match a pattern in `exclude` are left out. Files tell their own direction, and `language`
    is needed only where they do not. `columns` name or number a table's source and translation.
    With `skip_fuzzy`, a translation that is marked as needing work counts as untranslated.

    `opposites` are pairs of words, or a file of them. What the `baseline` file accepts is ok.
    Without `all_negations`, a pair that is ok may come without its negations, which is quicker.
    """
    given = _given_parser(language, lexicons, only)
    own_opposites = opposites_of(opposites)
    accepted = None if baseline is None else Baseline(Path(baseline))
    kind = "" if target is None else _paired_kind(source, target)
    if target is not None and not kind:
        checker = checker_for(given or parser_for(DUTCH), own_opposites)
        checker = checker._replace(all_negations=all_negations)
        found = runner_for(jobs)(checker.check, _aligned(cast(Texts, source), target, checker))
        return Comparisons(_with_acceptance(found, accepted))

    spoken = given.language if given else None
    patterns = [exclude] if isinstance(exclude, str) else exclude
    original = spoken if language else None  # `lexicons` alone say nothing of the direction
    gatherer = Gatherer(FileChoices(spoken, original, _two(columns), patterns, skip_fuzzy))
    if target is None:
        gatherer.add_paths(_paths(source))
    else:
        gatherer.add_pair(kind, *_paths([source, target]))
    found = _compared(gatherer.lots, given, own_opposites, all_negations, jobs)
    return Comparisons(_with_acceptance(found, accepted), gatherer.inventory)


def update_baseline(comparisons: Iterable[Comparison], path: PathName) -> Comparisons:
    """Accept the findings of a check in the baseline at `path`, which is made if it is not there.

    Its entries for the checked files are replaced, and those for other files stay. The result is
    the same comparisons, with their findings accepted.
    """
    baseline = Baseline(Path(path), may_be_new=True)
    found = _finished(comparisons, f"{path} was not written")
    baseline.save(found)
    return _like(comparisons, _with_acceptance(found, baseline))


def write_findings(comparisons: Iterable[Comparison]) -> Comparisons:
    """Write the findings of a check into its PO and XLIFF files, in place of earlier such notes.

    The result is the same comparisons, with the lines that their pairs now have.
    """
    return _like(comparisons, list(noted(_finished(comparisons, "no notes were written"))))


def _finished(comparisons: Iterable[Comparison], otherwise: str) -> list[Comparison]:
    found = list(comparisons)
    if not found:
        raise UsageError("`comparisons` is empty or has been gone through: keep them in a list")
    if reason := why_run_failed():
        raise CgnegError(f"{reason}, so {otherwise}")
    return found


def _like(old: Iterable[Comparison], new: Iterable[Comparison]) -> Comparisons:
    return Comparisons(new, old.inventory if isinstance(old, Comparisons) else None)


def _given_parser(
    language: Language | None, lexicons: Sequence[PathName], only: bool
) -> Parser | None:
    if not (lexicons or only):
        parser = None if language is None else parser_for(language)
    elif isinstance(language, Parser):
        raise UsageError("give `lexicons` to the Parser that is the `language`, not beside it")
    else:
        parser = Parser(language or DUTCH, lexicons, only)
    if parser:
        checker_for(parser)  # which refuses a language that cannot be checked
    return parser


def _two(columns: ColumnNames | None) -> ColumnNames | None:
    if columns is not None and (isinstance(columns, str) or len(set(columns)) != 2):
        raise UsageError("`columns` takes two different columns: the source and the translation")
    return columns


def _paths(given: object) -> list[Path]:
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not names or not all(isinstance(name, str | os.PathLike) for name in names):
        raise UsageError("give `target` too, or as `source` the paths of files or folders")
    return [Path(cast(PathName, name)) for name in names]


def _paired_kind(source: object, target: object) -> str:
    """The kind of two files that are paired by key or by time; "" if they go line for line."""
    if not (isinstance(source, os.PathLike) and isinstance(target, os.PathLike)):
        return ""
    paths = Path(source), Path(target)
    if not any(map(file_named, paths)):
        raise UsageError("only one of `source` and `target` can be standard input")
    openings = (monolingual.opening_of(read_start(path, monolingual.OPENING)) for path in paths)
    kinds = list(map(monolingual.kind_of, paths, openings))
    if len({kind for kind, path in zip(kinds, paths, strict=True) if kind or path.is_file()}) > 1:
        one, other = (kind or "plain text" for kind in kinds)
        raise CgnegError(f"{source} is {one} and {target} is {other}: they cannot be paired")
    return max(kinds)


def _compared(
    lots: Sequence[Lot], given: Parser | None, opposites: Opposites, all_negations: bool, jobs: Jobs
) -> Iterator[Comparison]:
    for direction, same in groupby(lots, lambda lot: lot.direction):
        source, target = (
            given if given and given.language == language else parser_for(language)
            for language in direction
        )
        pairs = (pair for lot in same for pair in lot.pairs)
        checker = Checker(source, target, opposites, all_negations)
        yield from runner_for(jobs)(partial(_unless_copied, checker), pairs)


def _unless_copied(checker: Checker, pairs: list[Segment]) -> list[Comparison]:
    """Many files hold a copy of the source until it is translated. That changes no meaning."""
    checked = iter(checker.check([pair for pair in pairs if pair.source != pair.target]))
    return [Comparison(pair) if pair.source == pair.target else next(checked) for pair in pairs]


def _with_acceptance(
    comparisons: Iterable[Comparison], baseline: Baseline | None
) -> Iterator[Comparison]:
    """Take the findings off the accepted pairs."""
    for comparison in comparisons:
        pair = comparison.pair
        if pair.accepted:
            yield comparison._replace(findings=())
        elif comparison.findings and baseline and pair in baseline:
            yield comparison._replace(pair=pair._replace(accepted=BY_BASELINE), findings=())
        else:
            yield comparison


def _aligned(source: Texts, target: Texts, checker: Checker) -> Iterator[Segment]:
    if _is_file(source) and _is_file(target):
        # Lines that are out of step give findings that mean nothing, so that is seen to first.
        for _ in in_step(_lines(source, "source"), _lines(target, "target")):
            pass
    sources, targets = _lines(source, "source"), _lines(target, "target")
    rows = enumerate(in_step(sources, targets), 1)
    file = targets.name if isinstance(target, os.PathLike) and file_named(Path(target)) else ""
    pairs = (Segment(f"line {n}", text, other, file, line=n) for n, (text, other) in rows)
    first = list(islice(pairs, SAMPLE))
    if not first and isinstance(source, os.PathLike):
        raise CgnegError(f"nothing was checked: {sources.name} and {targets.name} are empty")
    direction = Direction(checker.source.language, checker.target.language)
    confirm_direction(first, direction, sources.name, targets.name)
    return chain(first, pairs)


def _is_file(texts: Texts) -> bool:
    """Whether it can be read twice, as a pipe cannot."""
    return isinstance(texts, os.PathLike) and Path(texts).is_file()


def _lines(texts: Texts, argument: str) -> _NamedLines:
    if isinstance(texts, os.PathLike):
        path = Path(texts)
        advice = "give that file alone, as the input"
        lines = documents.prose(read_lines(file_named(path)), name_of(path), advice)
        return _NamedLines(name_of(path), lines)
    if not isinstance(texts, str):
        return _NamedLines(f"the {argument}", each_line(texts, argument))
    if os.path.isfile(texts):  # noqa: PTH113 (any text is allowed)
        raise UsageError(f"`{argument}` is the name of a file: pass Path({texts!r}) to read it")
    return _NamedLines(f"the {argument}", iter([texts]))
