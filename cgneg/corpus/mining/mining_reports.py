"""Writing what mining finds: as tables, as lexicon entries, and as a score against known items."""

import json
from collections.abc import Iterable, Sequence
from typing import Literal

from cgneg.corpus.mining.association import average_precision, chi_squared, g_squared
from cgneg.corpus.mining.candidates import VERY_SIGNIFICANT, Candidate
from cgneg.corpus.mining.collocations import Collocation
from cgneg.corpus.mining.lemma_counts import Chain
from cgneg.display import tables
from cgneg.display.tables import Cell, Table
from cgneg.errors import CgnegError, UsageError
from cgneg.text.spelling import fold

GRADE_NAMES = "classic", "regular", "minimal"


def write_candidates(
    candidates: Iterable[Candidate], format: Literal["text", "tsv", "lexicon"] = "text"
) -> str:
    """Write candidate polarity items as a table, or the significant ones as a lexicon."""
    if format == "lexicon":
        entries = (_entry(c) for c in candidates if c.z >= VERY_SIGNIFICANT)
        return "%format 1\n" + "".join(entries)
    return _write_table(_candidate_table(candidates, with_deviances=format == "tsv"), format)


def write_collocations(
    collocations: Sequence[Collocation],
    format: Literal["text", "tsv"] = "text",
    names: Sequence[str] = (),
) -> str:
    """Write word pairs as a table.

    Several texts each get a column of counts, headed by their `names` or else by numbers.
    """
    if collocations and not names:
        names = [f"text{number}" for number, _ in enumerate(collocations[0].counts, 1)]
    several = len(names) > 1
    header = ["head", "relation", "dependent", "count", "mi"]
    if several:
        header += ["chi2", *names]
    rows: list[Sequence[Cell]] = []
    for pair in collocations:
        row: list[Cell] = [pair.head, pair.relation, pair.dependent]
        row += [sum(pair.counts), pair.information]
        if several:
            row += [pair.sensitivity, *pair.counts]
        rows.append(row)
    return _write_table([header, *rows], format)


def _write_table(table: Table, format: str) -> str:
    if format == "text":
        return tables.aligned(table)
    if format == "tsv":
        return tables.tsv(table)
    raise UsageError(f"`format` must be 'text' or 'tsv' for a table, not {format!r}")


def _candidate_table(candidates: Iterable[Candidate], with_deviances: bool) -> Table:
    header = ["rank", "lemma", "count", "licensed", "ratio", "chi2", "g2", "z", *GRADE_NAMES]
    if with_deviances:
        header += [f"dr_{grade}" for grade in GRADE_NAMES]
    table: list[Sequence[Cell]] = [[*header, "profile"]]
    for rank, candidate in enumerate(candidates, 1):
        counts = candidate.contingency
        row: list[Cell] = [rank, " ".join(candidate.chain), counts.word, counts.both, counts.ratio]
        row += [chi_squared(counts.table), g_squared(counts.table), candidate.z]
        row += candidate.profile.licensed_by_grade
        if with_deviances:
            row += candidate.deviances
        table.append([*row, f"({' '.join(candidate.signs)})"])
    return table


def _entry(candidate: Candidate) -> str:
    """Write a line such as `%item kunnen + schelen {weak}  # 9 of 10 licensed`."""
    pattern = " + ".join(map(_quoted_if_needed, candidate.chain))
    evidence = f"{candidate.profile.licensed} of {candidate.profile.total} licensed"
    return f"%item {pattern} {{{candidate.strength}}}  # {evidence}\n"


def _quoted_if_needed(lemma: str) -> str:
    return lemma if lemma.isalpha() and lemma.islower() else json.dumps(lemma, ensure_ascii=False)


def known_items(lines: Iterable[str], name: str) -> set[Chain]:
    """Read known polarity items, one on a line. A chain has its lemmas in any order."""
    known = set()
    for line in lines:
        written, _, _comment = line.partition("#")
        if lemmas := written.split():
            known.add(_comparable(lemmas))
    if not known:
        raise CgnegError(f"{name} holds no item: write one lemma on each line")
    return known


def _comparable(lemmas: Iterable[str]) -> Chain:
    return tuple(sorted(map(fold, lemmas)))


def evaluation(candidates: Iterable[Candidate], known: set[Chain]) -> str:
    """Say in one line how high the known items stand in a ranking."""
    ranking = dict.fromkeys(_comparable(candidate.chain) for candidate in candidates)
    return (
        f"average precision {average_precision(ranking, known):.3f};"
        f" {len(known & ranking.keys())} of {len(known)} known items reach the cut-off"
    )
