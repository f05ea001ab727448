"""The phrases that a derivation could place only by a catch-all, often a sign of a wrong parse."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.terms import Const, subterms
from cgneg.parsing import head_sets
from cgneg.parsing.derivations import Branch, Derivation, Node, nodes

MENTION = "mention"  # the constant for a thing of which nothing is said


def caught_phrases(derivation: Derivation, forms: Sequence[str], lexicon: Lexicon) -> list[Node]:
    """The phrases that go by a catch-all, or by a rule that is meant for other head words.

    `forms` are the sentence's folded tokens.
    """
    catch_alls = _catch_alls(lexicon)
    leaves = {word.head: word for word in derivation.leaves}

    def is_caught(phrase: Node, shift: int) -> bool:
        if shift in catch_alls:
            return True
        name, head = lexicon.shifts[shift].head_set, leaves[phrase.head]
        word = forms[phrase.head], head.lemma, head.tag
        return bool(name) and not head_sets.is_member(lexicon, name, *word)

    return [
        phrase
        for phrase, shifts in _shifted(derivation)
        if any(is_caught(phrase, shift) for shift in shifts)
    ]


def _shifted(derivation: Derivation) -> Iterator[tuple[Node, tuple[int, ...]]]:
    """Each phrase that serves as another category, with the shifts that let it."""
    if derivation.root_shifts:
        yield derivation.pieces[0], derivation.root_shifts
    for node in (node for piece in derivation.pieces for node in nodes(piece)):
        if isinstance(node, Branch):
            if node.step.functor_shifts:
                yield node.functor, node.step.functor_shifts
            if node.step.argument_shifts:
                yield node.argument, node.step.argument_shifts


@lru_cache(16)
def _catch_alls(lexicon: Lexicon) -> frozenset[int]:
    """The numbers of the rules that are marked `{catch-all}`, or that only mention their phrase."""
    return frozenset(
        number
        for number, shift in enumerate(lexicon.shifts)
        if shift.catch_all
        or any(isinstance(part, Const) and part.name == MENTION for part in subterms(shift.term))
    )
