"""A parsed sentence reduced to what the search for polarity items counts."""

from collections.abc import Sequence

from cgneg.analysis import Analysis
from cgneg.lexicon.entries import ANTI_ADDITIVE, ANTI_MORPHIC
from cgneg.parsing.word_pairs import whole_lemmas
from cgneg.semantics.polarity.licensing import Licensor

# Lichte's grades of negation: none, niet, niemand, and weaker ones such as weinig or a question.
UNLICENSED, CLASSIC, REGULAR, MINIMAL = range(4)
_GRADES = {ANTI_MORPHIC: CLASSIC, ANTI_ADDITIVE: REGULAR}
# These license inside a phrase or a complement of their own, and not in the clause they stand in.
_LOCAL_LICENSORS = "universal", "superlative", "comparative", "adversative"

GradedClause = dict[str, int]  # for each lemma of a clause, the grade of its nearest licensor
_Licensors = Sequence[tuple[Licensor, ...]]  # for each token, those that reach it, nearest first


def graded_clauses(analysis: Analysis, whole_clauses: bool = False) -> list[GradedClause]:
    """Return the lemmas of each clause with their grades, leaving out the licensors themselves.

    *Hij komt niet* gives one clause, in which *hij* and *komen* are CLASSIC. With `whole_clauses`,
    a licensor holds for all of its clause, and not only for its logical scope.
    """
    if not analysis.derivation.pieces:
        return []
    licensors: _Licensors = analysis.licensors
    clause_heads = [analysis.sentence.clause(i) for i in range(len(licensors))]
    licensing_tokens = {
        token.number for above in licensors for licensor in above for token in licensor.tokens
    }
    if whole_clauses:
        licensors = _spread_over_clauses(licensors, clause_heads)
    clauses: dict[int, GradedClause] = {}
    for i, lemma in enumerate(whole_lemmas(analysis.tokens, analysis.dependencies)):
        if lemma and i not in licensing_tokens:
            clause = clauses.setdefault(clause_heads[i], {})
            if clause.get(lemma, UNLICENSED) == UNLICENSED:  # its first licensed occurrence counts
                clause[lemma] = _grade(licensors[i])
    return list(clauses.values())


def _grade(licensors: tuple[Licensor, ...]) -> int:
    if not licensors:
        return UNLICENSED
    return _GRADES.get(licensors[0].negativity, MINIMAL)


def _spread_over_clauses(licensors: _Licensors, clause_heads: Sequence[int]) -> _Licensors:
    """Give each token the licensor that stands in its clause, or else those of its verb."""
    standing_in = {
        clause_heads[licensor.tokens[0].number]: (licensor,)
        for above in licensors
        for licensor in above
        if licensor.kind not in _LOCAL_LICENSORS
    }
    return [standing_in.get(head) or licensors[head] for head in clause_heads]
