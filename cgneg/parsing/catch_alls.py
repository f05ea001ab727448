"""The phrases that a derivation could place only by a catch-all, often a sign of a wrong parse."""

from collections.abc import Sequence
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon, Shift
from cgneg.logic.queries import constant_names
from cgneg.logic.terms import Term
from cgneg.parsing.derivations import Derivation, Node, branches, head_word
from cgneg.parsing.head_sets import head_sets_of

MENTION = "mention"  # the constant for a thing of which nothing is said


def caught_phrases(
    derivation: Derivation, term: Term, forms: Sequence[str], lexicon: Lexicon
) -> list[Node]:
    """The phrases that go by a catch-all, or by a rule that is meant for other head words.

    `forms` are the sentence's folded tokens. A phrase is only mentioned if its final `term` says
    so: the *Marie* of *maar Marie niet* has found its clause by then.
    """
    suspects, joins = _suspect_rules(lexicon), branches(derivation)
    uses = [(derivation.pieces[0], n) for n in derivation.root_shifts if n in suspects]
    uses += [(x.functor, n) for x in joins for n in x.step.functor_shifts if n in suspects]
    uses += [(x.argument, n) for x in joins for n in x.step.argument_shifts if n in suspects]

    def is_caught(phrase: Node, shift: Shift) -> bool:
        if shift.catch_all:
            return True
        if not shift.head_set:
            return _mentions(term)
        head = head_word(phrase)
        sets = head_sets_of(lexicon).of(forms[head.head], head.lemma, head.tag)
        return shift.head_set not in sets

    return [phrase for phrase, n in uses if is_caught(phrase, lexicon.shifts[n])]


@lru_cache(16)
def _suspect_rules(lexicon: Lexicon) -> frozenset[int]:
    """The numbers of the rules that may be a catch-all."""
    return frozenset(
        number
        for number, shift in enumerate(lexicon.shifts)
        if shift.catch_all or shift.head_set or _mentions(shift.term)
    )


def _mentions(term: Term) -> bool:
    return MENTION in constant_names(term)
