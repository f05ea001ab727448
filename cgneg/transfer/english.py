"""cgneg's own English: a literal rendering of the derivation, with the negation in its place."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import prod
from typing import NamedTuple

from cgneg.text.tokens import Token
from cgneg.transfer.choices import Chooser, Site
from cgneg.transfer.conjugation import say_verbs
from cgneg.transfer.draft import Draft
from cgneg.transfer.english_negation import say_cues
from cgneg.transfer.orthography import text_of
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.verb_chains import english_verbs
from cgneg.transfer.word_choice import translate_word
from cgneg.transfer.word_order import ARTICLE

MAX_DRAFTS = 500  # that are tried for the variants of one sentence


class Rendering(NamedTuple):
    """One English version of a sentence."""

    text: str
    unknown: tuple[Token, ...] = ()  # the words that passed through untranslated
    weight: float = 1.0  # the product of the shares of its variants


def render(source: Source, chooser: Chooser, contract: bool) -> Rendering:
    """Translate a sentence with the variants that `chooser` picks. `contract` allows *don't*."""
    draft = completed(Draft(source, chooser))
    text = text_of(draft, contract)
    unknown = tuple(source.tokens[i] for i in sorted(draft.unknown))
    weight = prod(choice.shares[choice.chosen] for choice in chooser.choices.values())
    return Rendering(text, unknown, weight)


def completed(draft: Draft) -> Draft:
    """Fill in all the English of a draft, and return it.

    The verbs are chosen first, since their English may cover other words. They are inflected last,
    since that depends on the English subject and on whether the clause has a *not*.
    """
    clauses = draft.layout.clauses
    chains = [english_verbs(draft, clause) for clause in clauses]
    _say_words(draft)
    say_cues(draft)
    forms: dict[int, str] = {}
    for clause, verbs in zip(clauses, chains, strict=True):
        say_verbs(draft, clause, verbs, forms)
    return draft


def _say_words(draft: Draft) -> None:
    """Fill in every token that is neither a verb nor a cue."""
    source, said = draft.source, draft.said
    for i, leaf in enumerate(source.tree.leaves):
        if i in said or i in draft.absorbed or (leaf and draft.is_cue(i)):
            continue
        english = translate_word(draft, i) if leaf else _punctuation(draft, i)
        if i in draft.after_negation:  # something becomes anything
            english = draft.rules.negated.get(english, english)
        said[i] = english
        if source.atoms[i] == "n" and source.tags[i] == "NOUN":
            _add_article(draft, i)


def _punctuation(draft: Draft, i: int) -> str:
    """Keep a mark, or drop it: Dutch has commas that English lacks."""
    source = draft.source
    mark = source.tokens[i].text
    partners = [f"before {source.word_after(i)}", f"role {source.roles[source.heads[i]]}"]
    variants = draft.rules.insertions.get(mark, [mark])
    return draft.choose((i, "mark"), f"mark {mark}", variants, partners.copy)


def _add_article(draft: Draft, noun: int) -> None:
    """Choose an article, or none, for a bare singular: *hij is leraar* gives *he is a teacher*."""
    source = draft.source
    if noun in draft.unknown or source.under(noun, "det", "num", "flat", "app"):
        return
    partners = [f"noun {source.lemmas[noun]}", draft.countability(noun), *source.partners[noun]]
    key, variants = f"article {source.roles[noun]}", draft.rules.insertions[ARTICLE]
    draft.said[noun, ARTICLE] = draft.choose((noun, ARTICLE), key, variants, partners.copy)


class _Detour(NamedTuple):
    """Some variants to force in place of the best ones. The most promising detour sorts first."""

    minus_odds: float  # its weight as a share of the best rendering's, negated for the heap
    number: int  # of two with the same odds, the one that was found first goes first
    forced: dict[Site, str]


def variants(source: Source, contract: bool) -> Iterator[Rendering]:
    """Yield the renderings that differ, lazily: the best, then those that stray least from it."""
    numbers = count()
    waiting = [_Detour(-1.0, next(numbers), {})]
    tried: set[frozenset[tuple[Site, str]]] = set()
    texts: set[str] = set()
    best_weight = 0.0
    while waiting and len(tried) < MAX_DRAFTS:
        detour = heappop(waiting)
        if (attempt := frozenset(detour.forced.items())) in tried:
            continue
        tried.add(attempt)
        chooser = Chooser(detour.forced, record=True)
        rendering = render(source, chooser, contract)
        best_weight = best_weight or rendering.weight
        if rendering.text not in texts:
            texts.add(rendering.text)
            yield rendering._replace(weight=-detour.minus_odds * best_weight)
        for site, variant, odds in _alternatives(chooser):
            forced = {**detour.forced, site: variant}
            heappush(waiting, _Detour(detour.minus_odds * odds, next(numbers), forced))


def _alternatives(chooser: Chooser) -> Iterator[tuple[Site, str, float]]:
    """Yield each variant that lost a free choice, with its odds against the winner."""
    for site, choice in chooser.choices.items():
        if site in chooser.forced:
            continue
        for variant, share in choice.shares.items():
            if variant != choice.chosen:
                yield site, variant, min(share / choice.shares[choice.chosen], 1)
