"""Phrases that the tagger wrongly counts among a verb's arguments, or wrongly leaves out."""

from collections.abc import Callable, Iterator
from functools import cache

from cgneg.lexicon.shapes import OBJECT, PARTICLE, PASSIVE, PREDICATE, RECIPIENT, VERBAL
from cgneg.logic.categories import Category, Slot
from cgneg.parsing import valency
from cgneg.parsing.dependencies import EXTRAPOSED
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import NARROW_MARGIN, Doubted, Proposal, attaches, has_role
from cgneg.parsing.rules import COORDINATOR
from cgneg.parsing.subjects import ANIMATE, animacy_of
from cgneg.parsing.surroundings import below, below_as, cluster_of, whole_verb
from cgneg.parsing.words import NAME, PARTICIPLE

MARGIN = 8.0


def stray_infinitive(doubted: Doubted) -> Iterator[Proposal]:
    """*Wil hen verplichten meer te rekenen*: a loose infinitive goes to a verb that lacks one."""
    tree, sets = doubted.tree, doubted.lexicon.members
    markers = sets("infinitive-marker") if sets("wants-infinitive") else ()
    for marker in [word for word in doubted.derivation.leaves if word.lemma in markers]:
        role, head = tree.roles[marker.head], tree.leaves[tree.heads[marker.head]]
        if not (
            role in (EXTRAPOSED, "mod") and head and head.is_verb and _is_marked(marker.category)
        ):
            continue
        for verb in reversed(
            [word for word in tree.leaves[: marker.head] if word and word.is_verb]
        ):
            is_free = not any(slot.label in (VERBAL, "comp") for slot in verb.category.slots)
            if is_free and whole_verb(verb, tree) in sets("wants-infinitive"):
                anew = doubted.offering(verb.head, _with_slot(verb.category, _is_infinitive))
                anew = anew.forcing(marker.head, verb.head, VERBAL)
                yield anew.proposal(attaches(marker.head, verb.head, VERBAL), MARGIN)


def _is_marked(category: Category) -> bool:
    return category.atom.name == "vp" and category.atom.has("te")


def _is_infinitive(slot: Slot) -> bool:
    return _is_marked(slot.category)


@cache
def _with_slot(
    verb: Category, is_wanted: Callable[[Slot], bool], more: int = 1
) -> Callable[[Category], bool]:
    """The test for a category like a verb's own, with so many arguments more and a wanted one."""

    def is_fit(other: Category) -> bool:
        is_like = other.result == verb.result and len(other.slots) == len(verb.slots) + more
        return is_like and any(map(is_wanted, other.slots))

    return is_fit


def stray_clause(doubted: Doubted) -> Iterator[Proposal]:
    """*Hield zijn achterban voor dat …*: a loose clause goes to a verb that takes one."""
    tree, sets = doubted.tree, doubted.lexicon.members
    for word in doubted.derivation.leaves:
        if tree.roles[word.head] != EXTRAPOSED or word.category.atom.name != "cp":
            continue
        verb = cluster_of(word.head, tree)[-1]
        objects = [own for own in below(verb.head, tree) if tree.roles[own.head] == OBJECT]
        is_told = whole_verb(verb, tree) in sets("telling") and len(objects) == 1
        if is_told and objects[0].lemma not in sets("thing-pronoun"):
            anew = doubted.offering(verb.head, _with_slot(verb.category, _is_clause))
            anew = anew.freeing(objects[0].head, verb.head, [OBJECT, RECIPIENT])
            anew = anew.forcing(word.head, verb.head, "comp")
            yield anew.proposal(attaches(word.head, verb.head, "comp"), MARGIN)


def clause_of_being(doubted: Doubted) -> Iterator[Proposal]:
    """*Het verbaasde de coach dat …*: a being has no clause as its content."""
    tree, takers = doubted.tree, doubted.lexicon.members(valency.CLAUSE)
    for word in doubted.derivation.leaves:
        noun = tree.leaves[tree.heads[word.head]]
        if not (noun and word.category.atom.name == "cp" and noun.tag.startswith("NOUN")):
            continue
        if noun.head < word.head and animacy_of(noun, doubted.lexicon) == ANIMATE:
            verb = cluster_of(noun.head, tree)[-1]
            anew = doubted.parting(word.head, noun.head)
            if tree.roles[noun.head] == "pobj" and whole_verb(verb, tree) in takers:
                anew = anew.offering(verb.head, _with_slot(verb.category, _is_clause))
                role, head = "comp", verb.head
            else:
                role, head = EXTRAPOSED, tree.heads[noun.head]
            anew = anew.freeing(word.head, head, [role])
            yield anew.proposal(attaches(word.head, head, role), MARGIN)


def object_as_measure(doubted: Doubted) -> Iterator[Proposal]:
    """*Schenkt sinds april bier*: a noun after a date or a place does not measure it."""
    tree, measures = doubted.tree, doubted.lexicon.members("time-or-measure")
    for noun in [tree.leaves[i] for i, role in enumerate(tree.roles) if role == "mod"]:
        if not noun or not noun.tag.startswith("NOUN") or noun.lemma in measures:
            continue
        phrase = tree.heads[noun.head]
        objects = below_as("pobj", phrase, tree)
        if not any(x.head < noun.head and (x.tag == NAME or x.lemma in measures) for x in objects):
            continue
        verb = cluster_of(phrase, tree)[-1]
        is_active = verb.is_verb and not verb.category.atom.has(PASSIVE)
        if is_active and not any(map(_is_object, verb.category.slots)):
            anew = doubted.offering(verb.head, _with_slot(verb.category, _is_object))
            anew = anew.forcing(noun.head, verb.head, OBJECT)
            yield anew.proposal(attaches(noun.head, verb.head, OBJECT), MARGIN)


def _is_clause(slot: Slot) -> bool:
    return slot.label == "comp"


def time_as_object(doubted: Doubted) -> Iterator[Proposal]:
    """*Ajax verloor zondag*: a date is no object, and *slapen* takes no time as one."""
    tree, sets = doubted.tree, doubted.lexicon.members
    for word in [tree.leaves[i] for i, role in enumerate(tree.roles) if role == OBJECT]:
        if word is None or (word.lemma not in sets("time")):
            continue
        verb = tree.leaves[tree.heads[word.head]]
        if verb and _is_adverbial(word, whole_verb(verb, tree), doubted):
            anew = doubted.freeing(word.head, verb.head, ["mod"]).barring(word.head, OBJECT)
            yield anew.proposal(has_role(word.head, "mod"), MARGIN)


def _is_adverbial(time: Leaf, verb: str, doubted: Doubted) -> bool:
    sets = doubted.lexicon.members
    if verb in sets("durative"):
        return True
    forms = [doubted.forms[word.head] for word in below(time.head, doubted.tree)]
    is_date = not sets("dating").isdisjoint(forms or [time.lemma])
    return is_date and verb not in sets("takes-date")


def amount_as_adverbial(doubted: Doubted) -> Iterator[Proposal]:
    """*Levert gezinnen vijftig euro op*: with such a verb, the amount is the direct object."""
    tree, sets = doubted.tree, doubted.lexicon.members
    for word in doubted.derivation.leaves:
        if word.lemma not in sets("spent") or tree.roles[word.head] != "mod":
            continue
        verb = cluster_of(word.head, tree)[-1]
        if tree.heads[word.head] == verb.head and _lacks_amount(verb, doubted):
            anew = doubted.offering(verb.head, _with_slot(verb.category, _is_object))
            for other in below(verb.head, tree):
                if tree.roles[other.head] == OBJECT:
                    anew = anew.forcing(other.head, verb.head, RECIPIENT)
            anew = anew.forcing(word.head, verb.head, OBJECT)
            yield anew.proposal(attaches(word.head, verb.head, OBJECT), MARGIN)


def _lacks_amount(verb: Leaf, doubted: Doubted) -> bool:
    """Whether a verb takes an amount, and has no object that could be one."""
    tree, sets = doubted.tree, doubted.lexicon.members
    objects = (word for word in below(verb.head, tree) if tree.roles[word.head] == OBJECT)
    has_thing = any(word.lemma in sets("inanimate") for word in objects)
    return whole_verb(verb, tree) in sets("takes-amount") and not has_thing


def _is_object(slot: Slot) -> bool:
    return slot.label == OBJECT


def false_particle(doubted: Doubted) -> Iterator[Proposal]:
    """*Is licht gedaald*: a rare noun or a word of degree makes no new verb."""
    tree, sets = doubted.tree, doubted.lexicon.members
    if not sets("no-particle"):
        return
    for word in [tree.leaves[i] for i, role in enumerate(tree.roles) if role == PARTICLE]:
        verb = tree.leaves[tree.heads[word.head]] if word else None
        if not (word and verb) or below(word.head, tree):
            continue
        if "+".join(doubted.forms[word.head : word.head + 2]) in sets("fixed-adverbial"):
            anew = doubted.barring(word.head, PARTICLE)  # treedt in werking
            yield anew.proposal(attaches(word.head + 1, word.head, "pobj"), MARGIN)
        is_place = verb.lemma in sets("copula") and word.lemma in sets("whereabouts")
        if word.lemma + verb.lemma in sets(valency.LISTED) and not is_place:
            continue
        is_unknown = word.tag.startswith("NOUN") and not doubted.model.features.knows(word.lemma)
        if word.tag == PARTICIPLE and doubted.forms[verb.head] in sets("having"):
            anew = doubted.reading(word.head, "stand-in-participle")  # heeft de heg bemest
            yield anew.proposal(has_role(word.head, VERBAL), MARGIN)
        if is_unknown or is_place or word.lemma in sets("no-particle"):
            anew = doubted.barring(word.head, PARTICLE)
            yield anew.proposal(has_role(word.head, "mod", OBJECT, "pred"), MARGIN)


def missed_particle(doubted: Doubted) -> Iterator[Proposal]:
    """*Keurt het plan niet goed*: a clause's last word makes a listed verb with the finite one."""
    tree, sets = doubted.tree, doubted.lexicon.members
    for word in doubted.derivation.leaves:
        role = tree.roles[word.head]
        if role not in ("mod", PREDICATE) or word.lemma not in sets("hidden-particle"):
            continue
        verb = _verb_ended_by(word, doubted)
        if not verb or word.lemma + verb.lemma not in sets(valency.LISTED):
            continue
        has_particle = any(map(_is_particle, verb.category.slots))
        fits = verb.lemma in sets("making") if role == PREDICATE else not has_particle
        if fits and verb.lemma not in sets("verb-support"):
            more = 0 if role == PREDICATE else 1
            anew = doubted.offering(verb.head, _with_slot(verb.category, _is_particle, more))
            anew = anew.offering(word.head, is_particle_category)
            anew = anew.forcing(word.head, verb.head, PARTICLE)
            yield anew.proposal(attaches(word.head, verb.head, PARTICLE), NARROW_MARGIN)


def _verb_ended_by(word: Leaf, doubted: Doubted) -> Leaf | None:
    """The head of a sentence's last word, or the verb in *reed op de kasseien weg en won*."""
    tree, head, following = doubted.tree, doubted.tree.heads[word.head], word.head + 1
    is_last = word is doubted.derivation.leaves[-1]
    if tree.roles[head] != "pobj" or head > word.head:
        return tree.leaves[head] if is_last else None
    ends_clause = is_last or not tree.leaves[following] or tree.roles[following] == COORDINATOR
    verb = tree.leaves[tree.clause_of(word.head)]
    return verb if ends_clause and verb and verb.is_verb and verb.head < head else None


def _is_particle(slot: Slot) -> bool:
    return slot.label == PARTICLE


def is_particle_category(category: Category) -> bool:
    return category.is_atomic and category.atom.name == PARTICLE
