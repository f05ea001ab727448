"""Scoring whole lines, as they stand or with a stand-in for some of their phrases."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import numpy as np

from cgneg.parsing.tagger.model import Model, Scores
from cgneg.parsing.words import StandIn, Words
from cgneg.text.sentences import sentence_ranges

UNLIKELY = -50.0  # the score of an arc into the middle of a phrase


def line_scores(model: Model, lines: Sequence[Words]) -> Iterator[Scores]:
    """Each line's scores. The tagger knows single sentences, so it sees those of a line apart."""
    ranges = [list(sentence_ranges(words.tokens)) for words in lines]
    sentences = [
        texts[first:end]
        for texts, own in zip(map(Words.texts, lines), ranges, strict=True)
        for first, end in own
    ]
    scores = dict(model.scores(sentences))
    in_order = (scores.pop(i) for i in range(len(sentences)))
    return (model.joined(own, in_order) for own in ranges)


def scores_with(model: Model, words: Words, stand_ins: Sequence[StandIn], old: Scores) -> Scores:
    """The scores of a line in which the tagger reads a stand-in for each of some phrases.

    A phrase's head gets the scores of its stand-in, and its other words keep their `old` ones.
    """
    texts, size = words.texts(), len(words.tokens)
    for stand_in in stand_ins:
        texts[stand_in.head] = stand_in.text
    hidden = {i for stand_in in stand_ins for i in stand_in.tokens if i != stand_in.head}
    shown = [i for i in range(size) if i not in hidden]
    ranges = [
        (bisect_left(shown, first), bisect_left(shown, end))
        for first, end in sentence_ranges(words.tokens)
    ]
    ranges = [(first, end) for first, end in ranges if first < end]
    parts = dict(model.scores([[texts[i] for i in shown[first:end]] for first, end in ranges]))
    new = model.joined(ranges, (parts[i] for i in range(len(ranges))))

    arcs, labels = old.arcs[:size, : size + 1].copy(), old.labels[:size].copy()
    new_arcs = new.arcs[: len(shown), : len(shown) + 1]
    arcs[shown] = UNLIKELY
    arcs[np.ix_(shown, [0, *(i + 1 for i in shown)])] = new_arcs - new_arcs.max(1, keepdims=True)
    labels[shown] = new.labels[: len(shown)]
    return Scores(arcs, labels)
