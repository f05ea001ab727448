"""The lexical rule for verb position: a finite verb that is seen in one order serves in all."""

from collections.abc import Iterator, Mapping, Sequence

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import Atom, Category, Slot

VERB = "*"  # in an %order, the place of the verb


def is_verb_second(atom: Atom, lexicon: Lexicon) -> bool:
    """Whether the finite verb of this clause opens a verbal bracket, as in a Dutch main clause."""
    return any(map(atom.has, lexicon.members("bracketed")))


def clusters(atom: Atom, lexicon: Lexicon) -> bool:
    """Whether this verb forms a cluster with its verbal complement.

    In a language with a verbal bracket, all verbs do but the one that opens the bracket.
    """
    return bool(lexicon.members("bracketed")) and not is_verb_second(atom, lexicon)


def variants(category: Category, lexicon: Lexicon) -> Iterator[Category]:
    """Give a finite verb's arguments in each order that the lexicon's %order lines list."""
    by_label = {slot.label: slot for slot in category.slots}
    if category.atom.name != "s" or category.modifies or len(by_label) < len(category.slots):
        return
    for result, order in lexicon.orders:
        if by_label.keys() - {*order, "su"} or ("su" in order and "su" not in by_label):
            continue
        composes = clusters(result.atom, lexicon)
        slots = {
            label: slot._replace(composes=composes and label == "vc")
            for label, slot in by_label.items()
        }
        yield _in_order(result.atom, order, slots, None)
        # This is the order of a relative clause, in which the subject or object may be a gap.
        if "su" in order and not is_verb_second(result.atom, lexicon):
            for gap in sorted(slots.keys() & {"su", "obj"}):
                yield _in_order(result.atom, order, slots, gap)


def _in_order(
    atom: Atom, order: Sequence[str], slots: Mapping[str, Slot], gap: str | None
) -> Category:
    present = [label for label in order if label == VERB or (label in slots and label != gap)]
    verb = present.index(VERB)
    left = tuple(slots[label] for label in reversed(present[:verb]))
    right = tuple(slots[label] for label in present[verb + 1 :])
    return Category(atom, left, right, slots[gap] if gap else None)
