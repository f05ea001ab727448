"""The terms that are written in a sequent, put into the term of a proof.

A sequent declares no types. Each atom gets the one that the written terms need of it, so `np` is
`e` and `n` is `e → t` if the terms use them in that way.
"""

from collections import defaultdict
from math import prod

from cgneg.errors import LimitError
from cgneg.logic.evaluation import normalise
from cgneg.logic.lambek.proof_terms import Proof, formula_type, term_of
from cgneg.logic.lambek.sequent_notation import WrittenSequent
from cgneg.logic.syntax_trees import Syntax, column
from cgneg.logic.term_notation import TermReader, refuse_growth
from cgneg.logic.terms import Arrow, Const, Lam, Term, Type, Var, map_leaves, subterms, uses_of

MAX_COPIES = 10_000


class PremiseTerms:
    """Reads the terms of one sequent. Raises a `NotationError` if their types do not fit."""

    def __init__(self, written: WrittenSequent) -> None:
        self._names = written.names
        self._reader = TermReader({})
        self._atoms: dict[str, Type] = defaultdict(self._reader.inference.unknown)
        formulas = *written.sequent.premises, written.sequent.goal
        trees = *written.terms, written.goal_term
        self._has_terms = any(trees)
        pairs = zip(trees, map(formula_type, formulas), strict=True)
        first_read = [self._read(tree, type_) if tree else None for tree, type_ in pairs]
        *self._terms, goal = [term and self._reader.with_final_types(term) for term in first_read]
        parts = (part for term in [*self._terms, goal] if term for part in subterms(term))
        if prod(uses_of(part) or 1 for part in parts if isinstance(part, Lam)) > MAX_COPIES:
            raise LimitError(f"these terms may copy a phrase more than {MAX_COPIES:,} times")
        self.wanted = goal and normalise(goal)  # the term that is written with the goal

    def _read(self, tree: Syntax, type_: Type) -> Term:
        term = self._reader.read(tree, self._open_type(type_), {})
        refuse_growth(term, column(tree))
        return term

    def _open_type(self, type_: Type) -> Type:
        """A type over the atoms, with the unknown type of each in its place."""
        if isinstance(type_, Arrow):
            return Arrow(*map(self._open_type, type_))
        return self._atoms[type_]

    def of(self, proof: Proof) -> Term:
        """The normal term of a proof of the sequent."""
        if not self._has_terms:
            return term_of(proof, self._names)

        def filled(leaf: Var | Const) -> Term:
            type_ = self._reader.inference.resolve(self._open_type(leaf.type))
            if isinstance(leaf, Const) and leaf.name.isdecimal():
                place = int(leaf.name)
                return self._terms[place] or Const(self._names[place], type_)
            return leaf._replace(type=type_)

        places = [str(place) for place in range(len(self._names))]
        return normalise(map_leaves(term_of(proof, places), filled))
