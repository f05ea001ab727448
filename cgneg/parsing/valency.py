"""Verbs whose category asks for what the lexicon says that they do not take.

The tagger gives any verb any frame, so *Anna slaapt of Bram werkt* sleeps whether Bram works.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import OBJECT, PARTICLE, PREDICATE, RECIPIENT
from cgneg.logic.categories import Category, Slot
from cgneg.parsing.dependencies import Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import MARGIN, NARROW_MARGIN, Doubted, Proposal

# The lexicon's sets. A verb that is not `listed-verb` may take anything.
LISTED, ANNOUNCING = "listed-verb", "announcing"
CLAUSE, INFINITIVE = "takes-clause", "takes-infinitive"
BARE_INFINITIVE, PREDICATIVE = "takes-bare-infinitive", "takes-predicative"
TWO_OBJECTS = "takes-two-objects"


class Needs(NamedTuple):
    """What a category asks of its verb."""

    sets: tuple[frozenset[str], ...]  # the verb must be in each
    has_particle: bool


class Valency:
    """The frames of one lexicon's verbs. Get it from `valency_of`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._members, self._listed = lexicon.members, lexicon.members(LISTED)
        # By identity, since hashing a category would walk all of it.
        self._known: dict[int, tuple[Category, Needs]] = {}

    def misfits(self, leaves: Iterable[Leaf], tree: Dependencies) -> list[Leaf]:
        """The listed verbs that do not take what they have in this derivation."""
        listed = self._listed
        return [leaf for leaf in leaves if leaf.lemma in listed and self._is_misfit(leaf, tree)]

    def _is_misfit(self, verb: Leaf, tree: Dependencies) -> bool:
        needs = self.needs(verb.category)
        if not needs.has_particle:
            return any(verb.lemma not in own for own in needs.sets)
        particles = _particles_of(verb, tree)
        return bool(particles) and not self.allows(needs, verb.lemma, particles)

    def allows(self, needs: Needs, lemma: str, particles: Iterable[str]) -> bool:
        """Whether a verb meets these needs, with one of the particles if it must have one."""
        wholes = [particle + lemma for particle in particles] if needs.has_particle else [lemma]
        return any(
            whole in self._listed and all(whole in own for own in needs.sets) for whole in wholes
        )

    def needs(self, category: Category) -> Needs:
        """What a category asks of its word. One that is no verb's asks nothing."""
        if id(category) not in self._known:
            self._known[id(category)] = category, self._needs(category)
        _, needs = self._known[id(category)]
        return needs

    def _needs(self, category: Category) -> Needs:
        if category.modifies or category.atom.name not in ("s", "vp"):
            return Needs((), has_particle=False)
        labels = [slot.label for slot in category.slots]
        names = list(filter(None, map(_set_for, category.slots)))
        if OBJECT in labels and RECIPIENT in labels:
            names.append(TWO_OBJECTS)
        return Needs(tuple(map(self._members, names)), has_particle=PARTICLE in labels)


@lru_cache(16)
def valency_of(lexicon: Lexicon) -> Valency:
    """The valency of a lexicon's verbs, made once."""
    return Valency(lexicon)


def misfit_frames(doubted: Doubted) -> Iterator[Proposal]:
    """Propose that each verb with a wrong frame has only the frames that the lexicon gives it."""
    valency = valency_of(doubted.lexicon)
    misfits = valency.misfits(doubted.derivation.leaves, doubted.tree)
    if not misfits:
        return
    # Particles make new verbs freely. One that is not listed is suspect only after an R-pronoun.
    has_wrong_argument = any(valency.needs(verb.category).sets for verb in misfits)
    if not has_wrong_argument and doubted.lexicon.members("r-pronoun").isdisjoint(doubted.forms):
        return
    anew = _with_adverbial_complement(misfits[0], doubted)
    for verb in misfits:
        anew = _with_own_frames(verb, anew, valency)

    def is_mended_in(tree: Dependencies) -> bool:
        verbs = [leaf for verb in misfits if (leaf := tree.leaves[verb.head])]
        return all(verb.is_verb for verb in verbs) and not valency.misfits(verbs, tree)

    yield anew.proposal(is_mended_in, MARGIN if has_wrong_argument else NARROW_MARGIN)


def _with_adverbial_complement(verb: Leaf, doubted: Doubted) -> Doubted:
    """Tag the sentence again if the verb's supposed complement opens with an ambiguous word.

    *Of* may be "or" as well as "whether", and *zonder* may take the whole infinitive after it.
    """
    tree, sets = doubted.tree, doubted.lexicon.members
    for word in range(verb.head + 1, len(tree.heads)):
        form = doubted.forms[word]
        if form in sets("whether-or") and tree.heads[word] == verb.head:
            return doubted.reading(word, "stand-in-coordinator")
        if form in sets("before-infinitive") and tree.roles[word] == "mod":
            anew = doubted.reading(word, "purpose-marker")
            return anew.forbidding(word, lambda category: category.atom.name != "advcl")
    return doubted


def _with_own_frames(verb: Leaf, doubted: Doubted, valency: Valency) -> Doubted:
    """Any word of the sentence may turn out to be the particle."""

    def is_wrong(category: Category) -> bool:
        return not valency.allows(valency.needs(category), verb.lemma, doubted.forms)

    return doubted.forbidding(verb.head, is_wrong)


def _particles_of(verb: Leaf, tree: Dependencies) -> list[str]:
    """The lemmas of a verb's particles. One of several words is part of an idiom, and left out."""
    return [
        leaf.lemma
        for word, leaf in enumerate(tree.leaves)
        if leaf and tree.heads[word] == verb.head and tree.roles[word] == PARTICLE
        if leaf.tag == "ADP" and not _has_dependent(word, tree)
    ]


def _has_dependent(word: int, tree: Dependencies) -> bool:
    return any(head == word and leaf for head, leaf in zip(tree.heads, tree.leaves, strict=True))


def _set_for(slot: Slot) -> str | None:
    """The set of the verbs that may have this argument; None if all may."""
    atom = slot.category.atom
    if atom.name == "cp":
        return CLAUSE
    if atom.name == "vp" and (atom.has("te") or atom.has("om")):
        return INFINITIVE
    if atom.name == "vp" and atom.has("inf") and slot.label == "vc":
        return BARE_INFINITIVE
    return PREDICATIVE if slot.label == PREDICATE else None
