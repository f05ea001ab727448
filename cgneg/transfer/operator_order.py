"""What stands over a negation in the likeliest reading, and where English must then put it.

Dutch shows scope by word order: in *hij heeft veel boeken niet gelezen*, *veel* stands over *niet*.
English has its objects after *not*, where they would be read as standing under it.
"""

from collections import Counter
from typing import TYPE_CHECKING

from cgneg.logic.queries import tokens_of
from cgneg.logic.terms import NOT, App, Const, Term, constants_in, subterms
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, contains, members
from cgneg.values import kept_property

if TYPE_CHECKING:
    from cgneg.transfer.source_sentence import Source


class OperatorOrder:
    """The term of a sentence's likeliest reading. It is walked only when a rule asks."""

    def __init__(self, term: Term) -> None:
        self.term = term

    @kept_property
    def _negated(self) -> dict[int, TokenSet]:
        """For each token of a cue, the tokens under its ¬."""
        found: dict[int, TokenSet] = {}
        for part in subterms(self.term):
            if type(part) is App and type(part.head) is Const and part.head.name == NOT.name:
                for cue in members(part.head.tokens):
                    found[cue] = found.get(cue, NO_TOKENS) | tokens_of(part.args[0])
        return found

    @kept_property
    def occurrences(self) -> Counter[int]:
        """How many constants each token gave. An ellipsis repeats those that it copies."""
        return Counter(i for constant in constants_in(self.term) for i in members(constant.tokens))

    def is_under(self, word: int, cue: int) -> bool:
        """Whether a word takes effect inside a cue's negation."""
        return contains(self._negated.get(cue, NO_TOKENS), word)

    def is_over(self, word: int, cue: int) -> bool:
        """Whether a word of a cue's clause takes effect outside its negation."""
        return cue in self._negated and word in self.occurrences and not self.is_under(word, cue)


def quantifier_of(source: "Source", head: int) -> int | None:
    """Return the word that quantifies a noun phrase: *veel*, *twee*, *alle*, or *iets* itself."""
    if source.atoms[head] not in ("n", "np"):
        return None
    words = source.under(head, "det", "num") or _amounts(source, head)
    if not words and source.words[head] in source.sets["quantifying"]:
        words = [head]
    if not words or source.tags[words[0]] in ("PROPN", "PRON.poss"):
        return None
    if any(source.words[i] in source.sets["unquantified"] or source.is_cue(i) for i in words):
        return None
    return words[0]


def _amounts(source: "Source", noun: int) -> list[int]:
    if noun not in source.below:
        return []
    amounts = source.lexicon.members("amount")
    return [i for i in source.under(noun, "mod") if source.words[i] in amounts]


def is_universal(source: "Source", quantifier: int) -> bool:
    return f"{source.words[quantifier]} wide" in source.rules.words


def subject_under(source: "Source", cue: int, verb: int) -> int | None:
    """Return the verb's subject if the negation must precede it: *not everyone could come*."""
    for subject in source.under(verb, "su"):
        quantifier = quantifier_of(source, subject)
        if quantifier is None:
            continue
        follows_cue = source.phrase(subject)[0] == cue + 1 and not source.in_question(verb)
        if follows_cue or is_universal(source, quantifier):
            return subject if source.reading.is_under(subject, cue) else None
    return None


def wide_quantifier(source: "Source", head: int, cue: int) -> int | None:
    """Return the quantifier of a phrase, or of its preposition's object, if it is over the cue."""
    for noun in source.under(head, "pobj") or [head]:
        quantifier = quantifier_of(source, noun)
        if quantifier is not None and source.reading.is_over(noun, cue):
            return quantifier
    return None
