"""Cutting and joining labelled sentences, so that each word keeps its head.

A phrase is a sentence too: its top word has ROOT for a head.
"""

from collections.abc import Iterable

from cgneg.logic.categories import Category
from cgneg.text.spelling import fold
from cgneg.training.tagger.examples import Labelled, Sentence
from cgneg.training.treebanks.trees import ROOT


def root_of(sentence: Sentence) -> int:
    """The place of the top word."""
    return next(i for i, word in enumerate(sentence) if word.head == ROOT)


def dependents(sentence: Sentence, head: int, *roles: str) -> list[int]:
    """The places of the words that hang under `head` in one of these roles."""
    return [i for i, word in enumerate(sentence) if word.head == head and word.role in roles]


def below(sentence: Sentence, top: int) -> list[int]:
    """The places of a word and of all that hangs under it, in order."""
    found = [top]
    for i in found:
        found += [j for j, word in enumerate(sentence) if word.head == i]
    return sorted(found)


def select(sentence: Sentence, places: Iterable[int]) -> Sentence:
    """The words at these places, in this order. One whose head is left out becomes a top word."""
    moved = {old: new for new, old in enumerate(places)}
    words = (sentence[old] for old in moved)
    return tuple(w if w.head is None else w._replace(head=moved.get(w.head, ROOT)) for w in words)


def without(sentence: Sentence, places: Iterable[int]) -> Sentence:
    """The sentence less the words at these places."""
    gone = set(places)
    return select(sentence, (i for i in range(len(sentence)) if i not in gone))


def phrase_at(sentence: Sentence, top: int) -> Sentence:
    """The phrase that the word at `top` heads, with the punctuation inside it."""
    span = below(sentence, top)
    return select(sentence, range(span[0], span[-1] + 1))


def insert(host: Sentence, at: int, phrase: Sentence, under: int) -> Sentence:
    """Put a phrase before place `at` of the host, and hang it under the host's word `under`."""

    def moved(place: int) -> int:
        return place + len(phrase) if place >= at else place

    def in_host(word: Labelled) -> Labelled:
        return word if word.head is None else word._replace(head=moved(word.head))

    def in_phrase(word: Labelled) -> Labelled:
        if word.head is None:
            return word
        return word._replace(head=moved(under) if word.head == ROOT else word.head + at)

    return (*map(in_host, host[:at]), *map(in_phrase, phrase), *map(in_host, host[at:]))


def prepend(phrase: Sentence, host: Sentence) -> Sentence:
    """Put a phrase before the host, under the host's top word."""
    return insert(host, 0, phrase, root_of(host))


def append(host: Sentence, phrase: Sentence) -> Sentence:
    """Put a phrase after the host, under the host's top word."""
    return insert(host, len(host), phrase, root_of(host))


def after_mark(mark: str, phrase: Sentence) -> Sentence:
    """The phrase with a punctuation mark before it."""
    return prepend((punctuation(mark),), phrase)


def punctuation(mark: str) -> Labelled:
    return Labelled(mark, tag="PUNCT")


def replaced(sentence: Sentence, at: int, word: Labelled) -> Sentence:
    return (*sentence[:at], word, *sentence[at + 1 :])


def with_category(sentence: Sentence, at: int, category: Category | None) -> Sentence:
    return replaced(sentence, at, sentence[at]._replace(category=category))


def with_role(phrase: Sentence, role: str) -> Sentence:
    """The phrase with another role for its top word."""
    return tuple(word._replace(role=role) if word.head == ROOT else word for word in phrase)


def alone(word: Labelled, role: str) -> Sentence:
    """A word from the middle of some sentence, as a phrase with this role."""
    return (word._replace(form=fold(word.form), head=ROOT, role=role),)


def category_at(sentence: Sentence, at: int) -> Category:
    """The category of a word that is known to have one."""
    category = sentence[at].category
    assert category
    return category


def less_slot(category: Category, label: str | None) -> Category:
    """The category without the argument that has this label."""
    return category._replace(
        left=tuple(slot for slot in category.left if slot.label != label),
        right=tuple(slot for slot in category.right if slot.label != label),
    )


def with_gap(category: Category, label: str | None) -> Category:
    """The category with one argument as its gap."""
    gap = next((slot for slot in category.slots if slot.label == label), None)
    return less_slot(category, label)._replace(gap=gap)
