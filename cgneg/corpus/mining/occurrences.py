"""A parsed sentence reduced to what the search for polarity items counts."""

from collections.abc import Sequence
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.lexicon.entries import ANTI_ADDITIVE, ANTI_MORPHIC
from cgneg.parser import Parser, Unit
from cgneg.parsing.word_pairs import whole_lemmas
from cgneg.semantics.polarity.licensing import Licensor

# Lichte's grades of negation. Questions count as minimal.
UNLICENSED, CLASSIC, REGULAR, MINIMAL = range(4)
_GRADES = {ANTI_MORPHIC: CLASSIC, ANTI_ADDITIVE: REGULAR}

Clause = dict[str, int]  # the grade of the nearest licensor over each lemma


class Reduction(NamedTuple):
    """What a worker does with each sentence: its clauses, and why it was refused, if it was."""

    parser: Parser
    whole_clauses: bool = False

    def __call__(self, batch: list[Unit]) -> list[tuple[list[Clause], str]]:
        return [(clauses(a, self.whole_clauses), a.error) for a in self.parser.analyses(batch)]


def clauses(analysis: Analysis, whole: bool = False) -> list[Clause]:
    """Without the licensors themselves. With `whole`, a licensor holds for all of its clause."""
    if not analysis.derivation.pieces:
        return []
    over = analysis.licensors
    homes = list(map(analysis.sentence.clause, range(len(over))))
    licensing = {t.number for own in over for licensor in own for t in licensor.tokens}
    if whole:
        over = _by_clause(over, homes)
    found: dict[int, Clause] = {}
    for i, lemma in enumerate(whole_lemmas(analysis.tokens, analysis.dependencies)):
        if lemma and i not in licensing:
            grade = _GRADES.get(over[i][0].negativity, MINIMAL) if over[i] else UNLICENSED
            clause = found.setdefault(homes[i], {})
            clause[lemma] = clause.get(lemma) or grade
    return list(found.values())


def _by_clause(
    over: Sequence[tuple[Licensor, ...]], homes: Sequence[int]
) -> tuple[tuple[Licensor, ...], ...]:
    """A clause has the licensors that stand in it, and those that govern its verb from outside."""
    own = {
        homes[licensor.tokens[0].number]: (licensor,)
        for licensors in over
        for licensor in licensors
        if licensor.kind not in ("universal", "superlative", "comparative", "adversative")
    }
    return tuple(own.get(home) or over[home] for home in homes)
