"""The entries and rules of a lexicon, as formulas of the calculus."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from functools import lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Entry, Lexicon, Shift
from cgneg.logic.categories import SCHEMA, Atom, Bindings, Category, FeatureValue, has_gap
from cgneg.logic.lambek.alternatives import OpenFormula
from cgneg.logic.lambek.category_formulas import atoms_of, formula_of, with_parts
from cgneg.logic.lambek.sequents import OVER, Formula, compound, is_functor
from cgneg.parsing.dependencies import FLAT
from cgneg.parsing.derivations import Leaf

FeatureValues = tuple[tuple[str, tuple[str, ...]], ...]  # each feature, with all its values


class WordSense(NamedTuple):
    """What a proof remembers of the sense that it chose for a word."""

    leaf: Leaf
    formula: Formula  # as it is written, with its variables and its X
    schema: Category | None = None  # what X stands for


def why_left_out(line: Entry | Shift) -> str:
    """Why the calculus cannot use an entry or a rule; empty if it can."""
    if isinstance(line, Entry):
        if has_gap(line.category):
            return "the calculus has no gaps: write a slash for the ^"
        is_flat = any(slot.label == FLAT for slot in line.category.slots)
        return "the calculus does not continue names with <flat>" if is_flat else ""
    if not line.source.is_atomic or line.source.atom.name == SCHEMA or has_gap(line.target):
        return "the calculus takes only rules that start from an atom other than X, and have no ^"
    if line.pause or line.head_set:
        return "the calculus takes no rule with the option pause, pauses or head"
    return ""


def entry_formula(entry: Entry, lexicon: Lexicon) -> Formula:
    """An entry's category, with the brackets and products that it was written with."""
    written = lexicon.as_written.get(entry)
    return written.formula if written else formula_of(entry.category)


def rule_formula(rule: Shift) -> Formula:
    """A rule `a => b`, as the functor `b/a`."""
    return compound(formula_of(rule.target), OVER, formula_of(rule.source))


def stated_values(formulas: Iterable[Formula]) -> FeatureValues:
    """The values that these formulas give to each feature."""
    found: dict[str, set[str]] = defaultdict(set)
    for formula in formulas:
        for atom in atoms_of(formula):
            for feature, values in atom.features:
                found[feature].update(() if isinstance(values, str) else values)
    return tuple((feature, tuple(sorted(found[feature]))) for feature in sorted(found))


@lru_cache(1 << 12)
def open_formula(formula: Formula, values: FeatureValues) -> OpenFormula:
    """A formula with the range of each of its variables. A modifier's host gets variables too."""
    limits, known = Bindings(), dict(values)
    formula = _passing_features(formula, known.keys(), limits)
    features = (pair for atom in atoms_of(formula) for pair in atom.features)
    ranges = {name: known.get(feature, ()) for feature, name in features if isinstance(name, str)}
    return OpenFormula(formula, ranges, limits)


def _passing_features(formula: Formula, features: AbstractSet[str], limits: Bindings) -> Formula:
    """Let the result of `s$\\s$` share with its host each feature that it does not state itself.

    What the host states of such a feature goes into `limits`.
    """
    if not is_functor(formula):
        return formula
    result, host = formula.result, formula.argument
    if not (formula.modifier and isinstance(result, Atom) and isinstance(host, Atom)):
        return with_parts(formula, _passing_features(result, features, limits), host)
    own, its = dict(result.features), dict(host.features)
    for feature in features - own.keys():
        stated = its.get(feature)
        name = stated if isinstance(stated, str) else f"host {feature}"
        if isinstance(stated, tuple):
            limits[name] = stated
        own[feature] = its[feature] = name
    result, host = Atom(result.name, _in_order(own)), Atom(host.name, _in_order(its))
    return with_parts(formula, result, host)


def _in_order(features: Mapping[str, FeatureValue]) -> tuple[tuple[str, FeatureValue], ...]:
    return tuple(sorted(features.items()))
