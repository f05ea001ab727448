"""Which noun a conjunct is joined to: in *een boete van honderd euro en een taakstraf*, *boete*.

Conjuncts are mostly alike. So a conjunct moves if it gains more in likeness than the move costs.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from cgneg.lexicon.cues import cue_words
from cgneg.lexicon.shapes import OBJECT, SUBJECT, VERBAL
from cgneg.logic.categories import Category
from cgneg.parsing.dependencies import Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import Doubted, Proposal, attaches
from cgneg.parsing.rules import CONJUNCT, COORDINATOR
from cgneg.parsing.surroundings import below, below_as, is_nominal, nouns_ending_at
from cgneg.parsing.words import NAME, PARTICIPLE

STRONG, WEAK = 4.0, 2.0  # likenesses, on the scale of costs
LEAST_GAIN = 2.0


class _Shape(NamedTuple):
    """What two noun phrases may have in common."""

    is_amount: bool  # honderd euro
    is_name: bool
    opening: str  # the set that has its determiner
    preposition: str  # of the first phrase that hangs under it


def misjoined_conjunct(doubted: Doubted) -> Iterator[Proposal]:
    """Propose that a noun phrase after a coordinator is joined to the noun that is most like it."""
    tree = doubted.tree
    if not doubted.lexicon.members("indefinite-opening"):
        return
    for coordinator in [i for i, role in enumerate(tree.roles) if role == COORDINATOR]:
        word = tree.leaves[tree.heads[coordinator]]
        if not (word and is_nominal(word) and tree.roles[word.head] == CONJUNCT):
            continue
        nouns, _ = nouns_ending_at(coordinator, tree)
        firsts = [noun for noun in nouns if tree.roles[noun.head] == "pobj" or noun is nouns[-1]]
        if len(firsts) > 1 and any(noun.head == tree.heads[word.head] for noun in firsts):
            yield from _moves(word, firsts, doubted)


def _moves(word: Leaf, firsts: list[Leaf], doubted: Doubted) -> Iterator[Proposal]:
    own, present = _shape(word, doubted), doubted.tree.heads[word.head]
    likeness = {first.head: _likeness(own, _shape(first, doubted)) for first in firsts}
    best = max(likeness, key=likeness.__getitem__)
    gain, cost = likeness[best] - likeness[present], doubted.scored.arc_cost
    if gain >= LEAST_GAIN and gain > cost(word.head, best) - cost(word.head, present):
        anew = doubted.confining(word.head, [best])
        yield anew.proposal(attaches(word.head, best, CONJUNCT), gain)


def list_after_denial(doubted: Doubted) -> Iterator[Proposal]:
    """*Hoofdpijn maar geen koorts of hoest*: bare words after a denied one share its cue."""
    tree, cues = doubted.tree, cue_words(doubted.lexicon)
    if tree.roles.count(CONJUNCT) < 2:
        return
    for word in [tree.leaves[i] for i, role in enumerate(tree.roles) if role == CONJUNCT]:
        if word and any(
            doubted.forms[own.head] in cues and tree.roles[own.head] != COORDINATOR
            for own in below(word.head, tree)
        ):
            listed = below_as(CONJUNCT, tree.heads[word.head], tree)
            later = [other for other in listed if other.head > word.head]
            yield from _joined_to(word, later, doubted)


def list_in_object(doubted: Doubted) -> Iterator[Proposal]:
    """*No history of asthma or stroke*: the list says what the history is of."""
    tree, heads = doubted.tree, doubted.lexicon.members("needs-of")
    for noun in [word for word in doubted.derivation.leaves if word.lemma in heads]:
        later = below_as(CONJUNCT, noun.head, tree)
        objects = [
            word
            for phrase in below(noun.head, tree)
            for word in below_as("pobj", phrase.head, tree)
            if not below_as("det", word.head, tree)
        ]
        if objects and later and objects[-1].head < later[0].head:
            alike = takewhile(lambda word: word.lemma not in heads, later)
            yield from _joined_to(objects[-1], list(alike), doubted)


def _joined_to(first: Leaf, later: list[Leaf], doubted: Doubted) -> Iterator[Proposal]:
    """Propose that conjuncts are joined to this one, if all are bare nouns or bare adjectives."""
    if later and all(_is_bare(word, doubted) for word in later):
        for word in later:
            doubted = doubted.forcing(word.head, first.head, CONJUNCT)
        yield doubted.proposal(attaches(later[-1].head, first.head, CONJUNCT), STRONG)


def _is_bare(word: Leaf, doubted: Doubted) -> bool:
    tree, contrasting = doubted.tree, doubted.lexicon.members("contrasting")
    if any(doubted.forms[own.head] in contrasting for own in below(word.head, tree)):
        return False  # geen koorts maar hoest
    if word.category.atom.name == "ap":
        return all(tree.roles[own.head] == COORDINATOR for own in below(word.head, tree))
    return is_nominal(word) and not below_as("det", word.head, tree)


def list_of_participles(doubted: Doubted) -> Iterator[Proposal]:
    """*Heeft niet gebeld, gerookt of geklaagd*: the middle of such a list is no adverbial."""
    tree, leaves = doubted.tree, doubted.derivation.leaves
    for first in [word for word in leaves if word.is_verb and word.category.atom.has("pt")]:
        following = (word for word in leaves if word.head > first.head)
        listed = list(takewhile(lambda word: word.tag in (PARTICIPLE, "CCONJ"), following))
        members = [word for word in listed if word.tag == PARTICIPLE]
        is_list = len(listed) > len(members) > 1 and listed[-1] is members[-1]
        if is_list and tree.roles[members[0].head] == "mod":
            anew = doubted
            for word in members:
                anew = anew.offering(word.head, _is_plain_participle)
                anew = anew.forcing(word.head, first.head, CONJUNCT)
            yield anew.proposal(attaches(members[0].head, first.head, CONJUNCT))


def _is_plain_participle(category: Category) -> bool:
    return category.is_atomic and category.atom.has("pt") and not category.gap


def _likeness(one: _Shape, other: _Shape) -> float:
    has_same_phrase = bool(one.preposition) and one.preposition == other.preposition
    return (
        STRONG * (one.is_amount == other.is_amount)
        + WEAK * (one.is_name == other.is_name)
        + WEAK * (one.opening == other.opening)
        + WEAK * has_same_phrase
    )


def _shape(noun: Leaf, doubted: Doubted) -> _Shape:
    tree, sets = doubted.tree, doubted.lexicon.members
    words = below(noun.head, tree)
    openers = {doubted.forms[word.head] for word in words if word.head < noun.head}
    kinds = (
        name
        for name in ("definite", "indefinite-opening", "quantity-opening")
        if openers & sets(name)
    )
    is_counted = any(word.tag == "NUM" for word in words)
    prepositions = (word.lemma for word in words if word.tag == "ADP" and word.head > noun.head)
    return _Shape(
        is_amount=is_counted and noun.lemma in sets("time-or-measure"),
        is_name=noun.tag == NAME,
        opening=next(kinds, ""),
        preposition=next(prepositions, ""),
    )


def misread_infinitives(doubted: Doubted) -> Iterator[Proposal]:
    """Propose that two infinitives are joined, where one is read as a noun or as a finite verb."""
    tree, sets = doubted.tree, doubted.lexicon.members
    last = doubted.derivation.leaves[-1]
    if not last.is_verb or doubted.forms[last.head] not in sets("listed-verb"):
        return
    coordinator = max((i for i, role in enumerate(tree.roles) if role == COORDINATOR), default=0)
    first = tree.leaves[coordinator - 1] if coordinator else None
    if not first or first.tag != "VERB.inf":
        return
    if _is_false_clause(last, first, doubted) or _is_false_object(first, last, tree):
        anew = doubted.reading(first.head, "stand-in-bare-infinitive")
        anew = anew.offering(last.head, _is_transitive_infinitive)
        anew = anew.forcing(last.head, first.head, CONJUNCT)
        for word in below(last.head, tree):
            if tree.roles[word.head] == SUBJECT:
                anew = anew.forcing(word.head, last.head, OBJECT)
        yield anew.proposal(attaches(last.head, first.head, CONJUNCT))


def clause_as_infinitive(doubted: Doubted) -> Iterator[Proposal]:
    """*Heeft geen bel en de remmen piepen*: *hebben* takes no infinitive, so that is a clause."""
    tree, last = doubted.tree, doubted.derivation.leaves[-1]
    if tree.roles[last.head] != VERBAL or not last.category.atom.has("inf"):
        return
    is_had = doubted.forms[tree.heads[last.head]] in doubted.lexicon.members("having")
    if is_had and tree.roles[last.head - 1] == CONJUNCT:
        anew = doubted.reading(last.head, "stand-in-plural-verb")
        yield anew.proposal(attaches(last.head - 1, last.head, SUBJECT), STRONG)


def _is_false_clause(last: Leaf, first: Leaf, doubted: Doubted) -> bool:
    """*Wil de regels versoepelen en de lasten verlagen*: things do not do what beings do."""
    tree, sets = doubted.tree, doubted.lexicon.members
    if last.category.atom.name != "s" or tree.roles[last.head] != CONJUNCT or not first.is_verb:
        return False
    subjects = (word for word in below(last.head, tree) if tree.roles[word.head] == SUBJECT)
    is_thing = any(is_nominal(word) and word.lemma not in sets("animate") for word in subjects)
    return is_thing and last.lemma not in sets("unaccusative")


def _is_false_object(first: Leaf, last: Leaf, tree: Dependencies) -> bool:
    """*Kon niet pinnen of geld opnemen*."""
    is_object = (tree.heads[first.head], tree.roles[first.head]) == (last.head, OBJECT)
    is_bare = not any(word.head < first.head for word in below(first.head, tree))
    return is_object and is_bare and last.category.atom.has("inf")


def _is_transitive_infinitive(category: Category) -> bool:
    return (
        category.atom.has("inf")
        and [slot.label for slot in category.left] == [OBJECT]
        and not category.right
        and not category.gap
    )
