"""Sentences with the labels that the tagger learns: each word's head, category, role and tag."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.logic.categories import Category
from cgneg.parsing.rules import Rules
from cgneg.text.spelling import fold
from cgneg.training.tagger.induction import Induced, induce, written_categories
from cgneg.training.tagger.oracle import derive
from cgneg.training.tagger.verb_orders import variants
from cgneg.training.treebanks.trees import PUNCTUATION, Tree

SURGERY_WORDS = "training.lex"
MIN_COUNT = 2  # of a category that the tagger learns
MIN_VARIED_COUNT = 10  # of a verb's category that it also learns in the other orders


class Labelled(NamedTuple):
    """A word and what is known of it. A label that is None is not learned from."""

    form: str
    lemma: str = ""
    tag: str | None = None
    head: int | None = None
    category: Category | None = None
    role: str | None = None


Sentence = tuple[Labelled, ...]


class Converted(NamedTuple):
    sentence: Sentence
    phrases: frozenset[Category] | None  # the categories in its derivation, if it has one


class Labels(NamedTuple):
    """All that the tagger chooses from, in the order of its scores."""

    categories: list[Category]
    roles: list[str]
    tags: list[str]
    open_count: int  # any word may have one of the first so many categories


def trained_lexicon(language: Path) -> Lexicon:
    """The written lexicon less what is marked {untrained}, with the words for surgery."""
    lexicon = load_lexicon(language).without_untrained()
    if not (language / SURGERY_WORDS).exists():
        return lexicon
    # Read apart, or a set of the written lexicon that happens to have the same name would join in.
    surgery = load_lexicon(None, [language / SURGERY_WORDS])
    return replace(lexicon, sets={**lexicon.sets, **surgery.sets})


def convert(tree: Tree, rules: Rules) -> Converted:
    """Label a tree's words. A tree that has no derivation still gives heads and tags."""
    induced = induce(tree, rules.lexicon)
    words = tuple(
        Labelled(word.form, word.lemma, word.tag, None if head == PUNCTUATION else head)
        for word, head in zip(tree, induced.heads, strict=True)
    )
    return _derived(words, induced, rules)


def derivation_of(sentence: Sentence, rules: Rules) -> Converted:
    """Derive a sentence from its labels. Its pinned words and coordinators may change category."""

    def options(word: Labelled) -> tuple[Category, ...]:
        own = (word.category,) if word.category else ()
        return written_categories(word.form, word.role or "", rules.lexicon) or own

    heads = tuple(PUNCTUATION if word.head is None else word.head for word in sentence)
    roles = tuple(word.role or "" for word in sentence)
    return _derived(sentence, Induced(heads, roles, tuple(map(options, sentence))), rules)


def rederived(sentence: Sentence, rules: Rules) -> Sentence | None:
    """The sentence with the labels of its derivation, or None if the grammar gives it none."""
    derived, phrases = derivation_of(sentence, rules)
    return None if phrases is None else derived


def _derived(words: Sentence, induced: Induced, rules: Rules) -> Converted:
    gold = derive([word.form for word in words], induced, rules)
    # Words whose heads form a cycle are out of the derivation's reach.
    if gold is None or len(gold.roles) != len(words) - induced.heads.count(PUNCTUATION):
        return Converted(words, None)
    labelled = (
        word._replace(category=gold.categories.get(i), role=gold.roles.get(i))
        for i, word in enumerate(words)
    )
    return Converted(tuple(labelled), gold.phrases)


def labels_of(sentences: Iterable[Sentence], lexicon: Lexicon) -> Labels:
    """Collect the labels to learn. A category that only pinned words have is not open."""
    words = [word for sentence in sentences for word in sentence]
    counts = Counter(word.category for word in words if word.category)
    seen = {category for category, count in counts.items() if count >= MIN_COUNT}
    common = (category for category, count in counts.items() if count >= MIN_VARIED_COUNT)
    varied = {variant for category in common for variant in variants(category, lexicon)}
    closed = seen - {word.category for word in words if not lexicon.pins(fold(word.form))}
    opened = (seen | varied) - closed
    return Labels(
        [*sorted(opened, key=str), *sorted(closed, key=str)],
        sorted({word.role for word in words if word.role}),
        sorted({word.tag for word in words if word.tag}),
        len(opened),
    )
