"""Finding entries that no sentence can use, though each of their atoms has a partner.

Without a model, a lexicon yields finitely many categories. Lint builds them all, as the chart would
for every sentence at once, and sees which of them lead to a root.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

import networkx

from cgneg.errors import NotationError
from cgneg.lexicon.entries import ANY_WORD, Affix, Entry, Lexicon, Shift
from cgneg.lexicon.lookup import takes_affix
from cgneg.lexicon.reading import Survey
from cgneg.logic.categories import SCHEMA, Category, Slot, unify
from cgneg.parsing.calculus.word_formulas import why_left_out
from cgneg.parsing.rules import Rules

MAX_CATEGORIES = 600  # a lexicon that yields more is not put to this test


def unmet_gaps(found: Survey, guessed: Sequence[Category]) -> Iterator[NotationError]:
    """A gap is never assumed: it comes from a word whose own category has it."""
    lexicon = found.lexicon
    categories = [entry.category for entry in lexicon.entries]
    categories += guessed
    offered = {category.gap.category for category in categories if category.gap}
    for line, _, added in found.statements:
        if not (added and isinstance(added[0], Entry)):
            continue
        for gap in _asked_gaps(added[0].category):
            if not any(unify(gap, other, {}, {}) for other in offered):
                reason = (
                    f"can never combine: it asks for the gap ^{gap}, and no word has one;"
                    f" give a verb an entry with ^{gap} in place of that argument"
                )
                yield line.fault(reason, line.text.find("^") + 1 or line.first_column)


def _asked_gaps(category: Category) -> Iterator[Category]:
    yield from (slot.category.gap.category for slot in category.slots if slot.category.gap)
    if isinstance(category.result, Category):
        yield from _asked_gaps(category.result)


def stemless_affixes(found: Survey) -> Iterator[NotationError]:
    """Without a model, an affix needs an entry of its category."""
    entries = found.lexicon.entries
    for line, _, added in found.statements:
        for affix in (each for each in added if isinstance(each, Affix)):
            if not any(takes_affix(entry, affix) for entry in entries):
                reason = f"never used: no word is {affix.category}, so the affix has no stem"
                yield line.fault(reason, line.first_column)


def outside_the_calculus(found: Survey) -> Iterator[NotationError]:
    """The entries and rules that the Lambek calculus leaves out."""
    for line, tree, added in found.statements:
        first = added[0] if added and tree else None
        if isinstance(first, Entry | Shift) and (reason := why_left_out(first)):
            yield line.fault(f"never used: {reason}", line.first_column)


def outside_the_chart(found: Survey) -> Iterator[NotationError]:
    """The entries whose result is a product."""
    for line, _, added in found.statements:
        if added and isinstance(added[0], Entry) and len(found.lexicon.parts_of(added[0])) > 1:
            yield line.fault("only --lambek can use a product as a result", line.first_column)


def in_no_sentence(found: Survey) -> Iterator[NotationError]:
    """The entries that the chart can never make part of a whole sentence."""
    rules = Rules(found.lexicon)
    made_of = _all_phrases(found.lexicon, rules)
    if made_of is None:
        return
    sentences = [category for category in made_of if rules.as_root(category)]
    useful = set(chain(*networkx.bfs_layers(made_of, sentences)))
    for line, tree, added in found.statements:
        entry = added[0] if added and tree else None
        if not isinstance(entry, Entry) or entry.words == (ANY_WORD,) or entry.category in useful:
            continue
        if slot := _never_filled(entry.category, made_of, rules):
            reason = f"the chart never builds {slot.category}"
            if not slot.category.is_atomic:
                reason += "; the Lambek calculus may, with --lambek"
            yield line.fault(f"can never combine: {reason}", line.first_column)
        elif sentences:
            reason = f"no whole sentence can hold {entry.category}, in any order of words"
            yield line.fault(f"can never combine: {reason}", line.first_column)


def _all_phrases(lexicon: Lexicon, rules: Rules) -> "networkx.DiGraph | None":
    """Each category, with an edge to those that it can be made of. None if there are too many."""
    made_of = networkx.DiGraph()
    made_of.add_nodes_from(e.category for e in lexicon.entries if e.words != (ANY_WORD,))
    old: list[Category] = []
    while new := list(made_of)[len(old) :]:
        if len(made_of) > MAX_CATEGORIES:
            return None
        for pair, joins in (rules.join(new, old + new) | rules.join(old, new)).items():
            made_of.add_edges_from((result, part) for result, _ in joins for part in pair)
        old += new
    return made_of


def _never_filled(category: Category, phrases: "networkx.DiGraph", rules: Rules) -> Slot | None:
    """An argument of a category that no phrase can be."""
    offered = [guise.category for phrase in phrases for guise in rules.as_argument(phrase)]
    offered += [each._replace(gap=None) for each in offered if each.gap]
    for slot in category.right + category.left:
        is_open = slot.composes or slot.category.atom.name == SCHEMA
        if not (is_open or any(unify(slot.category, other, {}, {}) for other in offered)):
            return slot
    return None
