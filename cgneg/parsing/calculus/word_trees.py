"""A proof without its hypotheses: a tree of the words, in which each phrase has a head word.

The calculus has no heads, so they follow from the shapes of the categories. A functor is the head
of its argument, unless it is a modifier, `a/a`, or a raised argument, such as `s/(np\\s)`.
"""

from collections.abc import Iterable
from functools import lru_cache

from cgneg.logic.categories import SCHEMA, Atom, Category, Slot
from cgneg.logic.lambek import deductions
from cgneg.logic.lambek.category_formulas import atoms_of, layers_of, with_atoms
from cgneg.logic.lambek.deductions import Deduction, steps_of
from cgneg.logic.lambek.sequents import OVER, UNDER, Compound, Formula, final_result
from cgneg.parsing.combination import Wanted
from cgneg.parsing.derivations import Leaf, Node, branch
from cgneg.parsing.rules import ARGUMENT, CONJUNCT, COORDINATOR, MODIFIER, Step


def is_modifier(functor: Compound, earlier: Iterable[Compound]) -> bool:
    """Whether a functor gives what it takes, apart from features.

    `earlier` has the functors whose result it is. The `s/s` in `np\\(s/s)` is no modifier, since
    that is the verb `(np\\s)/s`.
    """
    is_verb = functor.sign == OVER and any(layer.sign == UNDER for layer in earlier)
    keeps_category = _outline(functor.argument) == _outline(functor.result)
    return functor.modifier or (keeps_category and not is_verb)


@lru_cache(1 << 12)
def is_raised(functor: Compound) -> bool:
    """Whether a functor takes one that lacks an argument, and stands in for that argument."""
    final, its_final = final_result(functor), final_result(functor.argument)
    if not (isinstance(final, Atom) and isinstance(its_final, Atom)):
        return False
    lacks_more = len(layers_of(functor.argument)) > len(layers_of(functor.result))
    return final.name == its_final.name and lacks_more


@lru_cache(1 << 12)
def _outline(formula: Formula) -> str:
    return str(with_atoms(formula, lambda atom: Atom(atom.name)))


def as_dependent(leaf: Leaf, formula: Formula) -> Leaf:
    """Mark a word as a modifier if it never heads its phrase, so that it counts as no verb.

    `(np\\s)/(np\\s)` stays as it is, since that is also the category of an auxiliary.
    """
    layers = layers_of(formula)
    for depth, layer in enumerate(layers):
        may_be_auxiliary = layer.sign == OVER and not isinstance(layer.result, Atom)
        if (is_modifier(layer, layers[:depth]) and not may_be_auxiliary) or is_raised(layer):
            return leaf._replace(category=leaf.category._replace(modifier=True))
    return leaf


def word_tree(proof: Deduction, roles: list[str]) -> Node:
    """The tree of a sentence's words. `roles` has the name of each of the lexicon's rules."""
    tree = _tree(proof, roles)
    assert tree
    return tree


def _tree(step: Deduction, roles: list[str]) -> Node | None:
    """None for a phrase that has only hypotheses."""
    if step.rule == deductions.WORD:
        leaf: Leaf = step.origin.leaf
        return leaf
    trees = [tree for part in step.shown_parts if (tree := _tree(part, roles))]
    if len(trees) < 2:
        return trees[0] if trees else None
    forward, is_adjunct, role = True, False, ARGUMENT
    if step.rule != deductions.PRODUCT_I:
        forward = step.rule == deductions.OVER_E
        is_adjunct, role = _relation(step, roles)
    category = Category(Atom(next(atoms_of(final_result(step.formula))).name))
    head_left = forward != is_adjunct
    joining = Step(forward, head_left, role, 0, Slot(category), Wanted(), Wanted(), None, (), ())
    return branch(category, joining, *trees)


def _relation(elimination: Deduction, roles: list[str]) -> tuple[bool, str]:
    """Whether the functor depends on its argument, and the role of the one that depends."""
    functor, head = elimination.functor.formula, elimination.functor
    assert isinstance(functor, Compound)
    if head.rule == deductions.RULE:
        return True, roles[head.origin]
    earlier: list[Compound] = []
    while head.rule in (deductions.OVER_E, deductions.UNDER_E):
        head = head.functor
        earlier += layers_of(head.formula)[:1]
    if head.rule == deductions.WORD and head.origin.leaf.category.atom.name == SCHEMA:
        own = (COORDINATOR, CONJUNCT) if len(layers_of(head.origin.formula)) > 1 else (MODIFIER,)
        if len(earlier) < len(own):  # later arguments are those that the conjuncts share
            return True, own[len(earlier)]
    if is_raised(functor):
        return True, functor.label or _role_of_gap(elimination.argument)
    if is_modifier(functor, earlier):
        return True, functor.label or MODIFIER
    return False, functor.label or ARGUMENT


def _role_of_gap(phrase: Deduction) -> str:
    """The label of the argument that a phrase lacks."""
    functors = [phrase.formula]
    if phrase.rule in (deductions.OVER_I, deductions.UNDER_I):
        steps = (s for s in steps_of(phrase) if s.rule in (deductions.OVER_E, deductions.UNDER_E))
        functors = [s.functor.formula for s in steps if s.argument.number == phrase.number]
    return next((f.label for f in functors if isinstance(f, Compound) and f.label), ARGUMENT)
