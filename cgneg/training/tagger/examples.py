"""Sentences with the labels that the tagger learns, whether a treebank or the teacher gave them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import Category
from cgneg.parsing.rules import Rules
from cgneg.text.spelling import fold
from cgneg.training.tagger.induction import induce, variants
from cgneg.training.tagger.oracle import NoDerivation, derive
from cgneg.training.treebanks.trees import PUNCTUATION, Tree

OUTPUTS = ("heads", "categories", "roles", "tags")
GUESSES = 4  # how many of the teacher's guesses a label keeps
MIN_COUNT = 2


class Labelled(NamedTuple):
    """A word and what is known of it; None is not learned from."""

    form: str
    lemma: str = ""
    tag: str | None = None
    head: int | None = None
    category: Category | None = None
    role: str | None = None


Sentence = tuple[Labelled, ...]


class Labels(NamedTuple):
    categories: list[Category]
    roles: list[str]
    tags: list[str]


class Example(NamedTuple):
    words: Sequence[str]
    targets: NDArray[np.int16]  # word, output, guess
    weights: NDArray[np.float16]


def convert(tree: Tree, rules: Rules) -> tuple[Sentence, frozenset[Category] | None]:
    """A tree's labels, and its derivation's categories. With no derivation it still gives heads."""
    induced = induce(tree, rules.lexicon)
    try:
        categories, roles, phrases = derive(tree, induced, rules)
    except NoDerivation:
        categories, roles, phrases = {}, {}, None  # type: ignore[assignment]
    words = (
        Labelled(
            w.form, w.lemma, w.tag, None if h == PUNCTUATION else h, categories.get(i), roles.get(i)
        )
        for i, (w, h) in enumerate(zip(tree, induced.heads, strict=True))
    )
    return tuple(words), phrases


def labels_of(sentences: Iterable[Sentence], lexicon: Lexicon) -> Labels:
    words = [word for sentence in sentences for word in sentence]
    counts = Counter(word.category for word in words if word.category)
    seen = {category for category, count in counts.items() if count >= MIN_COUNT}
    common = (category for category, count in counts.items() if count >= 5 * MIN_COUNT)
    derived = {variant for category in common for variant in variants(category, lexicon)}
    closed = seen - open_categories(words, lexicon)
    return Labels(
        sorted(seen | derived, key=lambda category: (category in closed, str(category))),
        sorted({word.role for word in words if word.role}),
        sorted({word.tag for word in words if word.tag}),
    )


def open_categories(words: Iterable[Labelled], lexicon: Lexicon) -> set[Category]:
    """Those that some word has which the lexicon does not pin."""
    return {w.category for w in words if w.category and not lexicon.pins(fold(w.form))}


def _numbered(names: Sequence[object]) -> dict[object, int]:
    return {name: i for i, name in enumerate(names)}


def examples_of(sentences: Iterable[Sentence], labels: Labels) -> list[Example]:
    categories, roles, tags = (_numbered(names) for names in labels)

    def example(sentence: Sentence) -> Example:
        targets = np.full((len(sentence), len(OUTPUTS), GUESSES), -1, np.int16)
        for i, w in enumerate(sentence):
            head = -1 if w.head is None else w.head + 1  # the root has place 0
            known = categories.get(w.category, -1), roles.get(w.role, -1), tags.get(w.tag, -1)
            targets[i, :, 0] = head, *known
        return Example(
            [w.form for w in sentence], targets.clip(0), (targets >= 0).astype(np.float16)
        )

    return [example(sentence) for sentence in sentences]


def likeliest(example: Example, labels: Labels) -> Sentence:
    """The sentence with its first guess for each label."""
    rows = zip(
        example.words, example.targets[..., 0].tolist(), example.weights[:, 0, 0], strict=True
    )
    categories, roles, tags = labels
    return tuple(
        Labelled(form, "", tags[tag], head - 1, categories[category], roles[role])
        if known
        else Labelled(form, "", tags[tag])
        for form, (head, category, role, tag), known in rows
    )
