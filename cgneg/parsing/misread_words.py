"""Words that the tagger puts in the wrong class: a verb as a noun, an article in a fixed phrase."""

from collections.abc import Iterator
from functools import partial

from cgneg.parsing.dependencies import FLAT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import NARROW_MARGIN, Doubted, Proposal

PRESENT, PLURAL_PAST = "VERB.pres", "VERB.past.pl"


def verb_as_noun(doubted: Doubted) -> Iterator[Proposal]:
    """*Fiets niet!*: a noun that leaves a negation without a verb may be that verb.

    The sentence is tagged again with a word in its place that can only be a verb.
    """
    if not doubted.lexicon.members("plain-cue").isdisjoint(doubted.forms):
        yield from _as_verbs(_nouns_at_cues(doubted), doubted, margin=0.0)
    if "su" not in doubted.tree.roles:
        yield from _as_verbs(_noun_after_being(doubted), doubted, NARROW_MARGIN)


def _as_verbs(nouns: Iterator[Leaf], doubted: Doubted, margin: float) -> Iterator[Proposal]:
    for noun in nouns:
        if stand_ins := _verbs_like(noun, doubted):
            anew = doubted.reading(noun.head, stand_ins)
            yield anew.proposal(partial(_is_finite, noun.head), margin)


def _nouns_at_cues(doubted: Doubted) -> Iterator[Leaf]:
    """The bare nouns that a negation precedes or hangs under. A remnant is none of them."""
    tree, cues = doubted.tree, doubted.lexicon.members("plain-cue")
    for cue in [i for i, form in enumerate(doubted.forms) if form in cues]:
        above = tree.heads[cue]
        near = {cue + 1, above, tree.heads[above]}
        first, *later = doubted.derivation.leaves
        for leaf in [first, *(word for word in later if word.head > cue)]:
            if leaf.head in near and _is_noun(leaf) and not _has_determiner(leaf.head, tree):
                yield leaf


def _noun_after_being(doubted: Doubted) -> Iterator[Leaf]:
    """The last word of *No student smokes.*, a sentence without a verb that ends in two nouns."""
    *earlier, last = doubted.derivation.leaves
    if not earlier or doubted.forms[-1] != "." or any(word.is_verb for word in earlier):
        return
    before = earlier[-1]
    is_being = before.lemma in doubted.lexicon.members("animate")
    if _is_noun(last) and is_being and before.head + 1 == last.head:
        yield last


def _is_noun(word: Leaf) -> bool:
    return word.category.is_atomic and word.category.atom.name == "n"


def _has_determiner(noun: int, tree: Dependencies) -> bool:
    return (noun, "det") in zip(tree.heads, tree.roles, strict=True)


def _verbs_like(noun: Leaf, doubted: Doubted) -> str | None:
    """The set with a verb for the tagger to read, if the noun is spelt as a finite verb."""
    form, model = doubted.forms[noun.head], doubted.model
    lemmas = {model.lemma_of(form, tag) for tag in (PRESENT, PLURAL_PAST)}
    is_listed = not lemmas.isdisjoint(doubted.lexicon.members("listed-verb"))
    if not (is_listed or any(own.startswith("V") for own in model.features.inflections(form))):
        return None
    if noun.head == doubted.scored.words.places[0]:
        return "stand-in-command"
    is_singular = not form.endswith(tuple(doubted.lexicon.members("plural-verb-ending")))
    return "stand-in-verb" if is_singular else "stand-in-plural-verb"


def _is_finite(word: int, tree: Dependencies) -> bool:
    leaf = tree.leaves[word]
    return leaf is not None and leaf.is_verb and leaf.category.atom.name == "s"


def article_in_phrase(doubted: Doubted) -> Iterator[Proposal]:
    """*Op de markt*: a fixed phrase does not end in an article whose noun stands outside it."""
    tree = doubted.tree
    if FLAT not in tree.roles:
        return
    articles = doubted.lexicon.members("only-article")
    for word, role in enumerate(tree.roles[:-1]):
        is_last = role == FLAT and tree.roles[word + 1] != FLAT
        if is_last and doubted.forms[word] in articles and tree.heads[word] < word:
            anew = doubted.forbidding(word, lambda category: category.atom.name == "X")
            yield anew.proposal(partial(_is_determiner, word), NARROW_MARGIN)


def _is_determiner(word: int, tree: Dependencies) -> bool:
    return tree.roles[word] == "det"
