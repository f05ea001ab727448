"""The subject and the objects of a predicate: by the tree, or by word order where that fails."""

from cgneg.logic.token_sets import TokenSet
from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.contexts.noun_groups import (
    NounGroup,
    group_around,
    group_at,
    list_around,
    list_from,
    words_of,
)
from cgneg.semantics.contexts.surface import AFTER_LABEL, NOUNS, Surface


def indefinite_arguments(surface: Surface, predicate: int) -> TokenSet:
    """The nouns that are denied along with a predicate: *did not take aspirin*, *is not a doctor*.

    A definite noun or a name is taken for granted, unless it is the predicate itself.
    """
    verbs = surface.verb_group(predicate)
    nouns = [i for i in objects_of(surface, predicate) if surface.same_stretch(i, predicate)]
    if surface.tags[predicate] == "VERB.part" and len(verbs) == 1:  # hart niet vergroot
        nouns = [noun for noun in nouns if noun > predicate]
    groups = [group for noun in nouns for group in object_list(surface, noun, predicate)]
    if surface.classes[predicate] == "ADP" and predicate not in surface.cue_indices:  # not in pain
        groups += list_from(surface, group_at(surface, predicate + 1))
    if not nouns:
        groups += _subjects_at_stake(surface, predicate)
    for determiner in surface.listed["any"]:
        if determiner > predicate and surface.same_stretch(determiner, predicate):
            groups += list_from(surface, group_at(surface, determiner))
    denied = [group for group in groups if is_at_stake(surface, group, predicate)]
    for noun in surface.dependents(predicate, "pred"):
        if surface.classes[noun] in NOUNS and surface.same_stretch(noun, predicate):
            denied += list_from(surface, group_around(surface, noun))
    return words_of(denied)


def is_at_stake(surface: Surface, group: NounGroup, predicate: int) -> bool:
    """Whether a predicate's denial can be about a noun at all: not if that is taken for granted."""
    if any(i in surface.listed["measure"] for i in range(group.start, group.first + 1)):
        return False  # does not have much pain
    if group.is_name:
        return predicate in surface.listed["having"]  # does not have Parkinson
    if group.is_definite:  # but: the effusion is no longer seen
        return predicate - 1 in surface.listed["no-longer"] and group.end <= predicate
    return True


def _subjects_at_stake(surface: Surface, predicate: int) -> list[NounGroup]:
    """The subject of *is er niet* and of *was not seen*, and the *a* of *a deal was not made*."""
    verbs = surface.verb_group(predicate)
    below = [word for verb in verbs for word in surface.dependents(verb)]
    is_existential = predicate in surface.listed["coming-to-be"] and any(
        surface.is_listed("existential", word) for word in below
    )
    if is_existential and not surface.dependents(predicate, "vc", "pred"):
        return subjects(surface, predicate)
    if not is_passive(surface, predicate):
        return []
    found = subjects(surface, predicate)
    if predicate in surface.listed["finding"]:
        return found
    has_article = bool(found) and found[0].start < found[0].first and not found[0].is_definite
    return found if has_article and surface.classes[predicate] == "VERB" else []


def subject_of(surface: Surface, predicate: int) -> int | None:
    """The subject that the tree gives a predicate, or one of the auxiliaries over it."""
    found = (su for verb in surface.verb_group(predicate) for su in surface.dependents(verb, "su"))
    return next(found, None)


def objects_of(surface: Surface, predicate: int) -> list[int]:
    """The objects that the tree gives a predicate, or one of the auxiliaries over it."""
    return [
        obj for verb in surface.verb_group(predicate) for obj in surface.dependents(verb, "obj")
    ]


def object_list(surface: Surface, noun: int, verb: int) -> list[NounGroup]:
    """The whole list of which the tree says that one noun is a verb's object."""
    if noun < verb:
        return list_around(surface, noun)
    following = list_from(surface, group_at(surface, verb + 1))
    if any(group.first <= noun < group.end for group in following):
        return following
    return list_from(surface, group_around(surface, noun))


def subjects(surface: Surface, predicate: int) -> list[NounGroup]:
    """The subject by the tree; in a note with no verb, the nouns or label before the predicate."""
    subject = subject_of(surface, predicate)
    before = predicate - 1
    while (
        before in surface.cue_indices or surface.is_auxiliary(before) or _is_adverb(surface, before)
    ):
        before -= 1
    if surface.texts[before] in AFTER_LABEL and subject is None:  # schade: niet gevonden
        before -= 1
    if subject is not None and surface.same_stretch(subject, predicate):
        is_set_off = any(surface.texts[i] == "," for i in range(subject, predicate))
        if not (is_set_off and surface.classes[before] in NOUNS):
            found = list_around(surface, subject)
            return found if subject > predicate else _before(found, predicate)
    if before < 0 or not surface.is_content(before):
        return []
    return list_before(surface, before)


def list_before(surface: Surface, last: int) -> list[NounGroup]:
    """The list of nouns that ends at this token."""
    return _before(list_around(surface, noun_before(surface, last)), last + 1)


def _before(groups: list[NounGroup], end: int) -> list[NounGroup]:
    return [group._replace(end=min(group.end, end)) for group in groups if group.first < end]


def noun_before(surface: Surface, last: int) -> int:
    """The noun of the phrase that ends at this token: *pijn* in *pijn op de borst*."""
    while (group := group_around(surface, last)) and surface.classes[group.start - 1] == "ADP":
        if surface.classes[group.start - 2] not in NOUNS:
            break
        last = group.start - 2
    return last


def described_noun(surface: Surface, head: int, start: int) -> int | None:
    """The noun that a phrase from `start` on describes: *findings* in *findings to suggest*."""
    if surface.classes[head] not in ("VERB", "ADJ"):
        return None
    before = start - 1
    verb = surface.verb_group(head)[-1]
    if surface.is_finite(verb):  # only in a relative clause, whose verb may come last
        before = surface.heads[verb] - 1 if surface.roles[verb] == "wh" else ROOT
    while surface.classes[before] in ("VERB", "ADV", "PART") and before not in surface.cue_indices:
        before -= 1
    if before in surface.cue_indices:
        return before if surface.classes[before] == "PRON" else None
    return noun_before(surface, before) if surface.classes[before] in NOUNS else None


def is_attribute(surface: Surface, index: int) -> bool:
    """Whether a word modifies a noun that follows it: *afwezige reflexen*."""
    head = surface.heads[index]
    is_modifier = surface.roles[index] == "mod" and head > index
    return is_modifier and surface.classes[head] in NOUNS and not surface.is_finite(index)


def is_passive(surface: Surface, verb: int) -> bool:
    """Whether a verb's subject undergoes it. A note drops the auxiliary: *surgery declined*."""
    if verb in surface.listed["participle-as-past"] and not surface.dependents(verb, "vc", "comp"):
        before = verb - 2 if verb - 1 in surface.cue_indices else verb - 1
        group = group_around(surface, before) if before >= 0 else None
        return group is not None and group.start == group.first and not group.is_name
    if surface.tags[verb] != "VERB.part" and surface.classes[verb] != "ADJ":
        return False
    is_perfect = (
        surface.roles[verb] == "vc" and surface.heads[verb] in surface.listed["active-auxiliary"]
    )
    return not is_perfect


def has_outcome(surface: Surface, group: NounGroup) -> bool:
    """Whether a noun names what has an outcome, and so is there even if that is negative."""
    noun = group.end - 1
    return surface.has_ending("has-outcome", noun) or noun in surface.listed["person"]


def _is_adverb(surface: Surface, index: int) -> bool:
    """A lone word before a predicate is its subject, whatever the tagger made of it."""
    return surface.classes[index] == "ADV" and not surface.is_pause(index - 1)
