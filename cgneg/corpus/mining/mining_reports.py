"""What mining finds, as tables and as lexicon entries."""

import json
from collections.abc import Iterable, Iterator, Sequence

from cgneg.corpus.mining.association import average_precision, chi_squared, g_squared
from cgneg.corpus.mining.candidates import VERY_SIGNIFICANT, Candidate, Chain
from cgneg.corpus.mining.collocations import Collocation
from cgneg.display.tables import Cell, Table
from cgneg.errors import CgnegError
from cgneg.text.spelling import fold

GRADES = "classic", "regular", "minimal"


def candidate_table(candidates: Iterable[Candidate], full: bool) -> Table:
    """In full, with the deviance ratios. The profile says how significant they are."""
    deviances = [f"dr_{grade}" for grade in GRADES] * full
    header = "rank", "lemma", "count", "licensed", "ratio", "chi2", "g2", "z", *GRADES
    rows: Table = [
        (
            rank,
            " ".join(c.chain),
            c.contingency.word,
            c.contingency.both,
            c.contingency.ratio,
            chi_squared(c.contingency.table),
            g_squared(c.contingency.table),
            c.z,
            *c.profile[1:],
            *c.deviances * full,
            f"({' '.join(c.signs)})",
        )
        for rank, c in enumerate(candidates, 1)
    ]
    return [(*header, *deviances, "profile"), *rows]


def entries(candidates: Iterable[Candidate]) -> Iterator[str]:
    """A lexicon of those whose context ratio is significantly high."""
    yield "%format 1\n"
    for c in (c for c in candidates if c.z >= VERY_SIGNIFICANT):
        words = (
            w if w.isalpha() and w.islower() else json.dumps(w, ensure_ascii=False) for w in c.chain
        )
        counts = f"{c.contingency.both} of {c.contingency.word} licensed"
        yield f"%item {' + '.join(words)} {{{c.strength}}}  # {counts}\n"


def known_items(lines: Iterable[str], name: str) -> set[Chain]:
    """One on a line; a chain is its lemmas in any order."""
    known = {_key(line.partition("#")[0].split()) for line in lines} - {()}
    if not known:
        raise CgnegError(f"{name} holds no item: write one lemma on each line")
    return known


def _key(lemmas: Iterable[str]) -> Chain:
    return tuple(sorted(map(fold, lemmas)))


def evaluation(candidates: Iterable[Candidate], known: set[Chain]) -> str:
    ranking = dict.fromkeys(_key(candidate.chain) for candidate in candidates)
    return (
        f"average precision {average_precision(ranking, known):.3f};"
        f" {len(known & ranking.keys())} of {len(known)} known items reach the cut-off"
    )


def pair_table(collocations: Iterable[Collocation], names: Sequence[str]) -> Table:
    """With several texts, the count in each and the domain sensitivity too."""
    several = len(names) > 1
    table: list[Sequence[Cell]] = [
        ("head", "relation", "dependent", "count", "mi", *("chi2", *names) * several)
    ]
    for pair, counts, information, sensitivity in collocations:
        table.append((*pair, sum(counts), information, *(sensitivity, *counts) * several))
    return table
