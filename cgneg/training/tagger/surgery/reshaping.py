"""Which shapes are made from simple clauses, and how many of each."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random

from cgneg.parsing.rules import Rules
from cgneg.training.tagger.examples import Sentence
from cgneg.training.tagger.surgery import constructions, telegraphic
from cgneg.training.tagger.surgery.splicing import punctuation, replaced
from cgneg.training.tagger.surgery.stock import OutOfStock, Stock

Shape = Callable[[Sentence, Stock], Sentence | None]

# The most sentences of each shape, as a share of the simple clauses.
SHARES: dict[Shape, float] = {
    telegraphic.without_subject: 0.11,
    telegraphic.without_articles: 0.05,
    telegraphic.without_copula: 0.04,
    telegraphic.bare_list: 0.04,
    telegraphic.with_list: 0.07,
    telegraphic.field_and_answer: 0.01,
    telegraphic.findings: 0.02,
    constructions.denied_afterthought: 0.04,
    constructions.correction: 0.025,
    constructions.ellipsis: 0.04,
    constructions.fronted_object: 0.04,
    constructions.fronted_verb: 0.015,
    constructions.verbal_subject: 0.02,
    constructions.name_of_common_words: 0.02,
}
WITH_STOP = 0.65  # the share of the new sentences that end in a full stop


def reshaped(sentences: Sequence[Sentence], rules: Rules, random: Random) -> list[Sentence]:
    """Make sentences of every shape from the simple clauses among `sentences`."""
    stock = Stock(sentences, rules, random)
    return [
        _as_written(sentence, stock)
        for shape, share in SHARES.items()
        for sentence in islice(of_shape(shape, stock), int(share * len(stock.clauses)))
    ]


def of_shape(shape: Shape, stock: Stock) -> Iterator[Sentence]:
    """Try the shape on each clause, in random order."""
    for clause in stock.random.sample(stock.clauses, len(stock.clauses)):
        try:
            sentence = shape(clause, stock)
        except OutOfStock:
            continue
        if sentence:
            yield sentence


def _as_written(sentence: Sentence, stock: Stock) -> Sentence:
    """Give the sentence a capital, and mostly a full stop."""
    first = sentence[0]
    sentence = replaced(sentence, 0, first._replace(form=first.form[0].upper() + first.form[1:]))
    return (*sentence, punctuation(".")) if stock.chance(WITH_STOP) else sentence
