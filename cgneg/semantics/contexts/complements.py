"""Finding the words that a word is about: its clause, its object or its subject.

In the term these stand in many places: *negative for stroke* is `∃x.(stroke(x) ∧ for(x, …))`, with
the noun above the word that denies it. So they are found in the tree and in the row of words.
"""

from typing import NamedTuple

from cgneg.logic.token_sets import TokenSet, contains, last_token, members, single
from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.contexts.noun_lists import (
    NounGroup,
    group_around,
    group_at,
    list_around,
    list_from,
    words_of,
)
from cgneg.semantics.contexts.surface import NOUNS, Surface
from cgneg.semantics.signatures import Complement, Signature, SignedWord

_PREPOSITIONS = ("ADP", "SCONJ")
_OUTCOMES = ("failure", "success")


class Attachment(NamedTuple):
    """A word with a signature, and the complement that it has in this sentence."""

    head: int  # the token whose factuality is the word's
    word: TokenSet
    signature: Signature
    complement: TokenSet
    is_clause: bool


def attachments(surface: Surface, signed: tuple[SignedWord, ...]) -> list[Attachment]:
    """The complement of each signed word that has one: a clause, else an object, else a subject."""
    by_head: dict[int, dict[Complement, SignedWord]] = {}
    for word in signed:
        by_head.setdefault(_head_of(surface, word.word), {})[word.complement] = word
    found = (_attachment(surface, head, senses) for head, senses in by_head.items())
    return [attachment for attachment in found if attachment]


def indefinite_arguments(surface: Surface, predicate: int) -> TokenSet:
    """The nouns that are denied along with a predicate: *did not take aspirin*, *is no doctor*.

    A definite noun or a name is taken for granted, except as the predicate itself.
    """
    denied = []
    verbs = surface.verb_group(predicate)
    for noun in surface.dependents(predicate, "pred"):
        if surface.word_class(noun) in NOUNS:
            denied += list_from(surface, group_around(surface, noun))
    nouns = [noun for verb in verbs for noun in surface.dependents(verb, "obj")]
    groups = [group for noun in nouns for group in _object_list(surface, noun, predicate)]
    if surface.word_class(predicate) == "ADP" and surface.roles[predicate] == "pred":
        groups += list_from(surface, group_at(surface, predicate + 1))
    is_existential = any(surface.dependents(verb, "expl") for verb in verbs)
    if is_existential or (not nouns and _is_passive(surface, predicate)):
        groups += _subjects(surface, predicate)
    takes_names = surface.is_in("having", predicate)
    denied += [g for g in groups if not g.is_definite and (takes_names or not g.is_name)]
    return words_of(denied)


def subject_of(surface: Surface, predicate: int) -> int | None:
    """The subject that the tree gives a predicate, or one of the auxiliaries over it."""
    subjects = (su for verb in surface.verb_group(predicate) for su in surface.dependents(verb, "su"))
    return next(subjects, None)


def _head_of(surface: Surface, word: TokenSet) -> int:
    """The first content word of a phrase, unless it only modifies the next: *te moe*."""
    tokens = members(word)
    content = [i for i in tokens if surface.is_content(i) and surface.heads[i] != i + 1]
    return (content or [i for i in tokens if surface.is_content(i)] or tokens)[0]


def _attachment(surface: Surface, head: int, senses: dict[Complement, SignedWord]) -> Attachment | None:
    for kind in (Complement.INFINITIVE, Complement.CLAUSE, Complement.OBJECT):
        if (word := senses.get(kind)) and (clause := _clause(surface, head, word)):
            return Attachment(head, word.tokens, word.signature, clause, is_clause=True)
    for kind, find in ((Complement.OBJECT, _objects), (Complement.SUBJECT, _bearers)):
        if (word := senses.get(kind)) and (groups := find(surface, head, word)):
            nouns = words_of(groups) & ~word.tokens
            return Attachment(head, word.tokens, word.signature, nouns, is_clause=False)
    return None


def _clause(surface: Surface, head: int, word: SignedWord) -> TokenSet:
    """The tokens of the clause or infinitive that a word takes, if it has one."""
    last = last_token(word.tokens)
    if word.complement == Complement.OBJECT:
        if surface.word_class(last) not in _PREPOSITIONS:
            return 0
        candidates = [last + 1]
    else:
        hosts = {*surface.verb_group(head), *members(word.tokens)}
        hosts.update(i for i in surface.dependents(head) if surface.word_class(i) == "ADP")
        below = sorted(i for host in hosts for i in surface.dependents(host) if i not in hosts)
        candidates = [last, last + 1, *below, *(i for i in sorted(hosts) if i > last)]
    for index in candidates:
        if index < surface.size and _opens_clause(surface, index, word):
            clause = surface.subtree(index) & ~word.tokens
            if surface.same_stretch(index, head) and not contains(clause, head):
                return clause
    return 0


def _opens_clause(surface: Surface, index: int, word: SignedWord) -> bool:
    """Whether a token heads the kind of clause that a word takes: *that*, *to*, *leaving*."""
    if contains(word.word, index) and surface.is_content(index):
        return False
    if surface.tag(index) == "VERB.ger":
        return index == last_token(word.tokens) + 1 and surface.roles[index] != "mod"
    if not surface.dependents(index, "body", "vc", "wh"):
        return False
    if surface.is_in("infinitive-marker", index):
        return True
    return word.complement != Complement.INFINITIVE and surface.is_in("clause-marker", index)


def _objects(surface: Surface, head: int, word: SignedWord) -> list[NounGroup]:
    """What follows a word's preposition, or else its object, or the subject of its passive."""
    last = last_token(word.tokens)
    after = last + 2 if surface.text(last + 1) == ":" else last + 1
    following = group_at(surface, after)
    if surface.word_class(last) in _PREPOSITIONS and surface.roles[last] != "prt":
        if following or not _is_passive(surface, head):
            return list_from(surface, following)
    if following and _is_attribute(surface, head):
        return [following]
    verbs = surface.verb_group(head)
    objects = [noun for verb in verbs for noun in surface.dependents(verb, "obj")]
    if following and _may_be_object(surface, head, following, objects):
        return list_from(surface, following)
    if objects:
        return _object_list(surface, objects[0], head)
    if _is_passive(surface, head):
        return [g for g in _subjects(surface, head) if not surface.is_in("person", g.end - 1)]
    return []


def _may_be_object(surface: Surface, verb: int, group: NounGroup, objects: list[int]) -> bool:
    """Whether the group right after a verb is its object, whatever role the parse gave it."""
    words = range(group.first, group.end)
    if any(i in objects for i in words):
        return True
    if not any(surface.word_class(i) in NOUNS or surface.tag(i) == "VERB.ger" for i in words):
        return surface.is_pause(verb - 1) and not objects
    is_subject = any(surface.roles[i] == "su" and surface.heads[i] == verb for i in words)
    if is_subject:  # gisteren ontkende de man alles; but a note opens with its verb
        return surface.is_pause(verb - 1) and not group.is_definite
    return not objects or min(objects) >= group.end


def _object_list(surface: Surface, noun: int, verb: int) -> list[NounGroup]:
    if noun < verb:
        return list_around(surface, noun)
    following = list_from(surface, group_at(surface, verb + 1))
    if any(group.first <= noun < group.end for group in following):
        return following
    return list_from(surface, group_around(surface, noun))


def _bearers(surface: Surface, head: int, word: SignedWord) -> list[NounGroup]:
    """The subject of a word such as *absent*, or the noun that it stands before."""
    if any(surface.dependents(verb, "obj") for verb in surface.verb_group(head)):
        if surface.word_class(head) == "VERB" and subject_of(surface, head) is not None:
            return []
    following = group_at(surface, last_token(word.tokens) + 1)
    if following and (_is_attribute(surface, head) or surface.is_pause(head - 1)):
        groups = list_from(surface, following) if surface.is_pause(head - 1) else [following]
    else:
        groups = _subjects(surface, head)
    if word.signature.name in _OUTCOMES:
        return [g for g in groups if not (g.is_name or has_outcome(surface, g))]
    if word.signature.name == "evidence":
        return [g for g in groups if not (g.is_name or g.is_definite)]
    return groups


def has_outcome(surface: Surface, group: NounGroup) -> bool:
    """Whether a noun names what has an outcome, and so is there even if that is negative."""
    return surface.has_ending("has-outcome", group.end - 1) or surface.is_in("person", group.end - 1)


def _subjects(surface: Surface, predicate: int) -> list[NounGroup]:
    """The subject by the tree; in a note without a verb, the nouns just before the predicate."""
    subject = subject_of(surface, predicate)
    before = predicate - 1
    while _stands_before_predicate(surface, before):
        before -= 1
    if subject is not None and surface.same_stretch(subject, predicate):
        is_set_off = any(surface.text(i) == "," for i in range(subject, predicate))
        if not (is_set_off and surface.word_class(before) in NOUNS):
            return list_around(surface, subject)
    if before < 0 or not surface.is_content(before):
        return []
    return list_around(surface, noun_before(surface, before))


def noun_before(surface: Surface, last: int) -> int:
    """The noun of the phrase that ends at this token: *pijn* in *pijn op de borst*."""
    while (group := group_around(surface, last)) and surface.word_class(group.start - 1) == "ADP":
        if surface.word_class(group.start - 2) not in NOUNS:
            break
        last = group.start - 2
    return last


def _stands_before_predicate(surface: Surface, index: int) -> bool:
    if surface.is_cue(index) or (index >= 0 and surface.is_auxiliary(index)):
        return True
    return surface.word_class(index) == "ADV"


def _is_attribute(surface: Surface, index: int) -> bool:
    head = surface.heads[index]
    is_modifier = surface.roles[index] == "mod" and head != ROOT and head > index
    return is_modifier and surface.word_class(head) in NOUNS and not surface.is_finite(index)


def _is_passive(surface: Surface, verb: int) -> bool:
    """Whether a verb's subject is what undergoes it. A note drops the auxiliary: *chemo refused*."""
    if surface.tag(verb) == "VERB.past" and not surface.dependents(verb, "vc", "comp"):
        group = group_around(surface, verb - 1) if verb else None
        is_bare = group is not None and group.start == group.first
        return is_bare and surface.is_in("participle-as-past", verb)
    if surface.tag(verb) != "VERB.part" and surface.word_class(verb) != "ADJ":
        return False
    auxiliary = surface.heads[verb]
    is_perfect = surface.roles[verb] == "vc" and surface.is_in("active-auxiliary", auxiliary)
    return not is_perfect and not single(verb) & surface.cues
