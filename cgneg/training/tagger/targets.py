"""Labelled sentences as the arrays of numbers that a network learns from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cgneg.training.tagger.examples import Labelled, Labels, Sentence

OUTPUTS = ("heads", "categories", "roles", "tags")
HEADS, CATEGORIES, ROLES, TAGS = range(len(OUTPUTS))
GUESSES = 4  # how many of the teacher's guesses a label keeps
_UNKNOWN = -1


class Targets(NamedTuple):
    """A sentence, and for each word and output a few guesses at its label, the best first.

    A treebank's label is one guess of weight 1. A label that is not known has no weight at all.
    """

    words: tuple[str, ...]
    guesses: NDArray[np.int16]  # word, output, guess
    weights: NDArray[np.float16]  # the same


def targets_of(sentences: Iterable[Sentence], labels: Labels) -> list[Targets]:
    """Number each label by its place in `labels`, and a head by its place after the root."""
    categories, roles, tags = (
        _numbered(labels.categories),
        _numbered(labels.roles),
        _numbered(labels.tags),
    )

    def numbers(word: Labelled) -> list[int]:
        return [
            _UNKNOWN if word.head is None else word.head + 1,
            categories.get(word.category, _UNKNOWN),
            roles.get(word.role, _UNKNOWN),
            tags.get(word.tag, _UNKNOWN),
        ]

    def targets(sentence: Sentence) -> Targets:
        guesses = np.full((len(sentence), len(OUTPUTS), GUESSES), _UNKNOWN, np.int16)
        guesses[:, :, 0] = [numbers(word) for word in sentence]
        weights = (guesses != _UNKNOWN).astype(np.float16)
        return Targets(tuple(word.form for word in sentence), guesses.clip(0), weights)

    return [targets(sentence) for sentence in sentences if sentence]


def likeliest(targets: Targets, labels: Labels) -> Sentence:
    """The sentence with the best guess at each label. Punctuation gets only a tag."""
    best, has_head = targets.guesses[:, :, 0].tolist(), targets.weights[:, HEADS, 0] > 0
    return tuple(
        Labelled(
            form, "", labels.tags[tag], head - 1, labels.categories[category], labels.roles[role]
        )
        if attached
        else Labelled(form, "", labels.tags[tag])
        for form, (head, category, role, tag), attached in zip(
            targets.words, best, has_head, strict=True
        )
    )


def _numbered(names: Sequence[object]) -> dict[object, int]:
    return {name: i for i, name in enumerate(names)}
