"""The phrases that a derivation could place only by a catch-all, often a sign of a wrong parse."""

from collections.abc import Sequence
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.terms import Const, subterms
from cgneg.parsing.derivations import Derivation, Node, branches
from cgneg.parsing.head_sets import head_sets_of

MENTION = "mention"  # the constant for a thing of which nothing is said


def caught_phrases(derivation: Derivation, forms: Sequence[str], lexicon: Lexicon) -> list[Node]:
    """The phrases that go by a catch-all, or by a rule that is meant for other head words.

    `forms` are the sentence's folded tokens.
    """
    suspects, joins = _suspect_rules(lexicon), branches(derivation)
    uses = [(derivation.pieces[0], n) for n in derivation.root_shifts if n in suspects]
    uses += [(x.functor, n) for x in joins for n in x.step.functor_shifts if n in suspects]
    uses += [(x.argument, n) for x in joins for n in x.step.argument_shifts if n in suspects]

    def fits(phrase: Node, head_set: str) -> bool:
        head = next(word for word in derivation.leaves if word.head == phrase.head)
        return head_set in head_sets_of(lexicon).of(forms[head.head], head.lemma, head.tag)

    return [phrase for phrase, n in uses if not (suspects[n] and fits(phrase, suspects[n]))]


@lru_cache(16)
def _suspect_rules(lexicon: Lexicon) -> dict[int, str]:
    """The rules that may be a catch-all, by number, each with any head set that clears it."""
    suspects = {}
    for number, shift in enumerate(lexicon.shifts):
        constants = {part.name for part in subterms(shift.term) if isinstance(part, Const)}
        if shift.catch_all or MENTION in constants:
            suspects[number] = ""
        elif shift.head_set:
            suspects[number] = shift.head_set
    return suspects
