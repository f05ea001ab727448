"""cgneg's own English: a literal rendering of the derivation, with the negation in its place."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import prod
from typing import NamedTuple

from cgneg.text.tokens import Token
from cgneg.transfer.choices import Chooser, Site
from cgneg.transfer.draft import Draft
from cgneg.transfer.english_negation import say_cues
from cgneg.transfer.orthography import text_of
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.verbs import chosen_links, say_verbs
from cgneg.transfer.word_order import ARTICLE

MAX_DRAFTS = 500  # that are tried for the variants of one sentence


class Rendering(NamedTuple):
    text: str
    unknown: tuple[Token, ...] = ()  # the words that passed through untranslated
    weight: float = 1.0  # the product of the shares of its variants


def completed(draft: Draft) -> Draft:
    source, said, clauses = draft.source, draft.said, draft.layout.clauses
    chains = [chosen_links(draft, clause) for clause in clauses]
    for i, leaf in enumerate(source.tree.leaves):
        if i in said or i in draft.absorbed or (leaf and draft.is_cue(i)):
            continue
        text = draft.translated(i) if leaf else _mark(draft, i)
        said[i] = source.rules.negated.get(text, text) if i in draft.in_scope else text
        if source.atoms[i] == "n" and leaf and leaf.tag == "NOUN":
            _article(draft, i)
    say_cues(draft)
    forms: dict[int, str] = {}
    for clause, links in zip(clauses, chains, strict=True):
        say_verbs(draft, clause, links, forms)
    return draft


def _mark(draft: Draft, i: int) -> str:
    source = draft.source
    text, following = source.tokens[i].text, "".join(source.words[i + 1 : i + 2])
    partners = [f"before {following}", f"role {source.roles[source.heads[i]]}"]
    variants = source.rules.insertions.get(text, [text])
    return draft.variant((i, "mark"), f"mark {text}", variants, partners.copy)


def _article(draft: Draft, noun: int) -> None:
    source = draft.source
    if noun not in draft.unknown and not source.under(noun, "det", "num", "flat", "app"):
        key, variants = f"article {source.roles[noun]}", source.rules.insertions[ARTICLE]
        partners = [f"noun {source.lemmas[noun]}", draft.countability(noun), *source.partners[noun]]
        draft.said[noun, ARTICLE] = draft.variant((noun, ARTICLE), key, variants, partners.copy)


def render(source: Source, chooser: Chooser, contract: bool) -> Rendering:
    draft = completed(Draft(source, chooser))
    text = text_of(draft, contract)
    unknown = tuple(source.tokens[i] for i in sorted(draft.unknown))
    return Rendering(text, unknown, prod(p.shares[p.chosen] for p in chooser.points.values()))


def variants(source: Source, contract: bool) -> Iterator[Rendering]:
    """The renderings that differ, lazily: the best, then those that stray least from it."""
    numbers, seen, tried = count(), set[str](), set[object]()
    waiting: list[tuple[float, int, dict[Site, str]]] = [(-1.0, next(numbers), {})]
    best = 0.0
    while waiting and len(tried) < MAX_DRAFTS:
        odds, _, forced = heappop(waiting)
        if frozenset(forced.items()) in tried:
            continue
        tried.add(frozenset(forced.items()))
        rendering = render(source, chooser := Chooser(forced, record=True), contract)
        best = best or rendering.weight
        if rendering.text not in seen:
            seen.add(rendering.text)
            yield rendering._replace(weight=-odds * best)
        for site, (_, _, shares, chosen) in chooser.points.items():
            for other in shares if site not in forced else ():
                if other != chosen:
                    ratio = min(shares[other] / shares[chosen], 1)
                    heappush(waiting, (odds * ratio, next(numbers), {**forced, site: other}))
