"""cgneg's own English: a literal rendering of the derivation, with the negation in its place."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import prod
from typing import NamedTuple

from cgneg.text.tokens import Token
from cgneg.transfer.choices import Chooser, Site
from cgneg.transfer.clause_parts import WIDE
from cgneg.transfer.clause_types import EnglishClause
from cgneg.transfer.conditionals import is_bare_condition, wishing_word
from cgneg.transfer.conjugation import person_of, say_verbs
from cgneg.transfer.draft import Draft
from cgneg.transfer.english_ellipsis import say_remnants
from cgneg.transfer.english_marks import english_mark
from cgneg.transfer.english_negation import say_cues
from cgneg.transfer.english_nouns import complete_noun, mark_gerunds, say_owners
from cgneg.transfer.fixed_spans import say_fixed_spans
from cgneg.transfer.inflection import PLURAL
from cgneg.transfer.orthography import text_of
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.verb_chains import english_verbs
from cgneg.transfer.word_choice import translate_word
from cgneg.transfer.word_order import OPENER, THAT, THERE, Layout

MAX_DRAFTS = 500  # that are tried for the variants of one sentence


class Rendering(NamedTuple):
    """One English version of a sentence."""

    text: str
    unknown: tuple[Token, ...] = ()  # the words that passed through untranslated
    weight: float = 1.0  # the product of the shares of its variants


def render(layout: Layout, contract: bool) -> Rendering:
    """Translate a sentence with the variants that its chooser picks. `contract` allows *don't*."""
    draft, source, chooser = completed(Draft(layout)), layout.source, layout.chooser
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
    say_fixed_spans(draft)
    mark_gerunds(draft)
    _say_words(draft)
    say_cues(draft)
    say_owners(draft)
    forms: dict[int, str] = {}
    for clause, verbs in zip(clauses, chains, strict=True):
        say_verbs(draft, clause, verbs, forms)
        _say_opener(draft, clause)
    say_remnants(draft)
    _say_wide_objects(draft)
    return draft


def _say_opener(draft: Draft, clause: EnglishClause) -> None:
    """Add what precedes the subject: *if*, the comma after a long phrase, or a missing *it*."""
    source, places = draft.source, draft.layout.places
    if is_bare_condition(source, clause.top):
        draft.said[clause.top, OPENER] = draft.rules.spelling["condition"]
    elif (wish := wishing_word(source, clause.top)) is not None:
        draft.said[clause.top, OPENER], draft.said[wish] = draft.rules.spelling["wish"], ""
    elif source.register and not clause.inverted and source.is_verb_second(clause.top):
        dependents = (i for verb in clause.chain for i in source.below.get(verb, ()))
        fronted = [i for i in dependents if places.get(i) == "fronted"]
        if fronted and _is_set_off(source, fronted[-1]):
            draft.said[clause.top, OPENER] = ","
    if clause.subject is None and _has_late_subject(draft, clause):
        opener = draft.said.get((clause.top, OPENER), "")
        draft.said[clause.top, OPENER] = f"{opener} {draft.rules.spelling['stand-in']}".strip()


def _has_late_subject(draft: Draft, clause: EnglishClause) -> bool:
    """Whether the subject is a clause at the end: *nu blijkt dat …*, now it turns out that …."""
    return any(draft.layout.places.get(i) == "comp" for i in draft.source.under(clause.top, "su"))


def _is_set_off(source: Source, phrase: int) -> bool:
    return source.words[phrase] in source.sets["set-off"] or len(source.phrase(phrase)) > 1


def _say_wide_objects(draft: Draft) -> None:
    """Put *there are … that* round each object that was moved over its clause's negation."""
    source, spelling = draft.source, draft.rules.spelling
    for i, place in draft.layout.places.items():
        if place == WIDE:
            is_plural = source.is_plural(i) or person_of(draft, i) == PLURAL
            draft.said[i, THERE] = spelling["there-plural" if is_plural else "there-singular"]
            draft.said[i, THAT] = spelling["relative"]


def _say_words(draft: Draft) -> None:
    """Fill in every token that is neither a verb nor a cue."""
    source, said = draft.source, draft.said
    for i, leaf in enumerate(source.tree.leaves):
        if i in said or i in draft.absorbed or i in source.cues:
            continue
        english = translate_word(draft, i) if leaf else english_mark(draft, i)
        if i in draft.after_negation:  # something becomes anything
            english = draft.rules.negated.get(english, english)
        said[i] = english
        if source.atoms[i] == "n" or source.roles[i] == "mod":
            complete_noun(draft, i)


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
        rendering = render(Layout(source, chooser), contract)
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
