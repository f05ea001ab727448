"""What a line of a suite may expect of its sentence, and how that is compared."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from itertools import chain, islice
from typing import NamedTuple

from cgneg.analysis import FULL, Analysis
from cgneg.errors import NotationError
from cgneg.logic.distinct import distinct
from cgneg.logic.notation import read_term
from cgneg.logic.printing import show
from cgneg.parser import Parser
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token, is_word, tokenise

MAX_PARSES = 1000  # of one sentence, among which one must be as expected
MAX_READINGS = 1000
SHOWN_READINGS = 8
NONE = "-"


class JudgedSentence:
    """A sentence under test, with what all its parses share."""

    def __init__(self, first: Analysis, parser: Parser) -> None:
        self.first, self.parser = first, parser

    def others(self) -> Iterator[Analysis]:
        """With no model to rank the parses, the others count as much as the first."""
        if not self.parser.search:
            yield from islice(self.parser.parses(self.first.text), 1, MAX_PARSES)

    @cached_property
    def readings(self) -> list[str]:
        """Those of all parses that count, up to one more than MAX_READINGS."""
        others = () if self.first.proof else self.others()  # a proof's readings include theirs
        each = (reading for parse in chain([self.first], others) for reading in parse.readings)
        return list(islice(distinct(each, str), MAX_READINGS + 1))


class Expectation(NamedTuple):
    """One name that may follow a sentence."""

    check: Callable[[str], object]  # raises a NotationError if a value cannot be read
    miss: Callable[[str, Analysis, JudgedSentence], str | None]  # what was found, if not that value


def words_in(text: str) -> list[str]:
    """The words of a text, without what does not count: capitals, accents and punctuation."""
    return [fold(token.text) for token in tokenise(text) if is_word(token.text)]


def _word_lists(value: str) -> list[list[str]]:
    return [words_in(part) for part in value.split(";")]


def _formula(value: str) -> str:
    """A term, whatever its variables are called."""
    return show(read_term(value))


def _equal(comparable: Callable[[str], object], get: Callable[[Analysis], str]) -> Expectation:
    def miss(expected: str, analysis: Analysis, judged: JudgedSentence) -> str | None:
        found = get(analysis)
        return None if expected == found or comparable(expected) == comparable(found) else found

    return Expectation(comparable, miss)


def _listed(groups: Iterable[Iterable[Token] | str]) -> str:
    """Several values as a suite writes them: `slaapt; wil komen`."""
    shown = (own if isinstance(own, str) else " ".join(map(str, own)) or NONE for own in groups)
    return "; ".join(shown) or NONE


def _of_negations(field: str, analysis: Analysis) -> str:
    return _listed(getattr(negation, field) for negation in analysis.negations)


def _items(licensed: bool, analysis: Analysis) -> str:
    return _listed(item.tokens for item in analysis.polarity_items if item.licensed == licensed)


def _formulas(value: str) -> list[str]:
    """Terms with `;` between them. Spaces keep the columns of errors right."""
    parts = re.finditer(r'(?:"(?:[^"\\]|\\.)*"|[^;])+', value)
    return [_formula(part.group().rjust(part.end())) for part in parts] or [_formula(value)]


def _missing_reading(expected: str, analysis: Analysis, judged: JudgedSentence) -> str | None:
    if set(_formulas(expected)) <= {*judged.readings, *map(_formula, judged.readings)}:
        return None
    return _some_readings(judged)


def _some_readings(judged: JudgedSentence) -> str:
    more = ["…"] if len(judged.readings) > SHOWN_READINGS else []
    return "; ".join([*judged.readings[:SHOWN_READINGS], *more])


def _count(value: str) -> int:
    if not (re.fullmatch("[0-9]{1,4}", value) and 0 < int(value) <= MAX_READINGS):
        raise NotationError(f"write a number from 1 to {MAX_READINGS}; a term goes after reading:")
    return int(value)


def _other_count(expected: str, analysis: Analysis, judged: JudgedSentence) -> str | None:
    count = len(judged.readings)
    if count == _count(expected):
        return None
    shown = f"more than {MAX_READINGS}" if count > MAX_READINGS else count
    return f"{shown}: {_some_readings(judged)}"


def _hypothesis(value: str) -> None:
    if not words_in(value):
        raise NotationError("write a sentence")


def _other_verdict(
    label: str, sentence: str, analysis: Analysis, judged: JudgedSentence
) -> str | None:
    from cgneg.semantics.entailment.verdicts import entails

    hypothesis = judged.parser.parse(sentence)
    if hypothesis.status != FULL:  # or a typing error would be neutral
        return "that this does not parse"
    verdict = entails(analysis, hypothesis)
    return None if verdict.label == label else f"{verdict.label}: {verdict.reason}"


EXPECTATIONS: dict[str, Expectation] = {
    "negates": _equal(_word_lists, partial(_of_negations, "predicate")),
    **{
        field: _equal(_word_lists, partial(_of_negations, field))
        for field in ("cue", "event", "scope", "focus", "kind", "functor")
    },
    "term": _equal(_formula, lambda analysis: analysis.formula),
    "reading": Expectation(_formulas, _missing_reading),
    "readings": Expectation(_count, _other_count),
    "order": _equal(words_in, lambda analysis: analysis.reordered),
    "denied": _equal(words_in, lambda analysis: _listed([analysis.denied])),
    "licensed": _equal(_word_lists, partial(_items, True)),
    "unlicensed": _equal(_word_lists, partial(_items, False)),
    "entails": Expectation(_hypothesis, partial(_other_verdict, "entailment")),
    "contradicts": Expectation(_hypothesis, partial(_other_verdict, "contradiction")),
    "neutral": Expectation(_hypothesis, partial(_other_verdict, "neutral")),
}
