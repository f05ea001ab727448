"""Finding what a word with a signature is about: its clause, its object or its subject.

In the term these stand in many places: *negative for stroke* is `∃x.(stroke(x) ∧ for(x, …))`, with
the noun above the word that denies it. So they are found in the tree and in the row of words.
"""

from cgneg.logic.token_sets import NO_TOKENS, TokenSet, contains, last_token, members
from cgneg.semantics.contexts import participants
from cgneg.semantics.contexts.noun_groups import NounGroup, group_at, list_from, words_of
from cgneg.semantics.contexts.surface import NOUNS, Surface
from cgneg.semantics.signatures import Complement, Signature, SignedWord
from cgneg.values import Frozen

_PREPOSITIONS = ("ADP", "SCONJ")
_REJECTIONS = ("denial", "prevention")
_OUTCOMES = ("failure", "success")


class Attachment(Frozen, frozen=True):
    """A word with a signature, and the complement that it has in this sentence."""

    head: int  # the token whose factuality is the word's
    word: TokenSet
    signature: Signature
    complement: TokenSet
    kind: Complement  # CLAUSE, also for an infinitive; OBJECT or SUBJECT

    @property
    def is_clause(self) -> bool:
        return self.kind == Complement.CLAUSE


def attachments(surface: Surface, signed: tuple[SignedWord, ...]) -> list[Attachment]:
    """The complement of each signed word that has one: a clause, else an object, else a subject."""
    by_head: dict[int, dict[Complement, SignedWord]] = {}
    for word in signed:
        if word.word & surface.cues or not _hangs_together(surface, word):
            continue
        by_head.setdefault(_head_of(surface, word.word), {})[word.complement] = word
    found = (_attachment(surface, head, senses) for head, senses in by_head.items())
    # In denied reports that …, the clause is that of denied.
    return [a for a in found if a and not (a.is_clause and _is_utterance(surface, a.head))]


def _is_utterance(surface: Surface, index: int) -> bool:
    return surface.roles[index] in ("su", "obj") and index in surface.listed["utterance"]


def _hangs_together(surface: Surface, word: SignedWord) -> bool:
    """Whether a preposition that stands apart is the word's: not in *bewijs in de auto van Jan*."""
    last, end = last_token(word.word), word.end
    if end in (last, last + 1) or surface.classes[end] != "ADP":
        return True
    if not contains(surface.stretch(last) & surface.between_commas(last, last), end):
        return surface.classes[end + 1] == "PUNCT" or end in surface.listed["infinitive-marker"]
    follows_other_noun = surface.classes[end - 1] in NOUNS and surface.heads[end] == end - 1
    return not (follows_other_noun and end + 1 in surface.listed["definite"])


def _head_of(surface: Surface, word: TokenSet) -> int:
    """The first content word of a phrase; but the preposition of one such as *aan de orde*."""
    tokens = members(word)
    head = next(filter(surface.is_content, tokens), tokens[0])
    is_idiom = surface.classes[tokens[0]] == "ADP" and surface.classes[head] in NOUNS
    return tokens[0] if is_idiom else head


def _attachment(
    surface: Surface, head: int, senses: dict[Complement, SignedWord]
) -> Attachment | None:
    for kind in (Complement.INFINITIVE, Complement.CLAUSE, Complement.OBJECT):
        if (word := senses.get(kind)) and (clause := _clause(surface, head, word)):
            return Attachment(head, word.tokens, word.signature, clause, Complement.CLAUSE)
    for kind, find in ((Complement.OBJECT, _objects), (Complement.SUBJECT, _subjects)):
        if (word := senses.get(kind)) and (groups := find(surface, head, word)):
            if word.signature.name in _REJECTIONS:
                groups = [own for group in groups for own in _rejected(surface, group)]
            nouns = words_of(groups) & ~word.tokens
            return Attachment(head, word.tokens, word.signature, nouns, kind)
    return None


def _rejected(surface: Surface, group: NounGroup) -> list[NounGroup]:
    """A rejected claim or request is still there: *denies claims of fraud* denies the fraud."""
    if group.end - 1 not in surface.listed["utterance"]:
        return [group]
    if surface.classes[group.end] != "ADP" or group.end + 1 in surface.listed["definite"]:
        return []
    return [own for own in list_from(surface, group_at(surface, group.end + 1)) if not own.is_name]


def _clause(surface: Surface, head: int, word: SignedWord) -> TokenSet:
    """The tokens of the clause or infinitive that a word takes, if it has one.

    The clause may hang under an auxiliary, under a preposition, or under a noun such as *claim*.
    """
    last = word.end
    if word.complement == Complement.OBJECT:
        candidates = [last + 1] if surface.classes[last] in _PREPOSITIONS else []
    else:
        hosts = {*surface.verb_group(head), *members(word.tokens)}
        hosts.update(i for i in surface.dependents(head) if surface.classes[i] == "ADP")
        nouns = [*participants.objects_of(surface, head), participants.subject_of(surface, head)]
        hosts.update(i for i in nouns if i is not None and _is_utterance(surface, i))
        below = sorted(i for host in hosts for i in surface.dependents(host))
        candidates = [last, last + 1, *below]
    for index in candidates:
        if index < surface.size and _opens_clause(surface, index, word):
            clause = surface.subtree(index)
            if surface.same_stretch(index, head) and not contains(clause, head):
                return clause & ~word.tokens
    return NO_TOKENS


def _opens_clause(surface: Surface, index: int, word: SignedWord) -> bool:
    """Whether a token heads the kind of clause that a word takes: *that*, *to*, *leaving*."""
    if surface.tags[index] == "VERB.ger":
        is_nominal = surface.roles[index] == "obj" or participants.is_attribute(surface, index)
        return index == word.end + 1 and not is_nominal
    if not surface.dependents(index, "body", "vc", "wh"):
        return False
    if index in surface.listed["infinitive-marker"]:
        return True
    return word.complement != Complement.INFINITIVE and index in surface.listed["clause-marker"]


def _objects(surface: Surface, head: int, word: SignedWord) -> list[NounGroup]:
    """What follows a word's preposition, or else its object, or the subject of its passive."""
    last = word.end
    following = group_at(surface, last + 2 if surface.texts[last + 1] == ":" else last + 1)
    is_passive = participants.is_passive(surface, head)
    has_preposition = surface.classes[last] in _PREPOSITIONS and not _is_particle(surface, last)
    is_fixed = surface.roles[last] == "flat" or last in surface.listed["list-joiner"]  # let alone
    if (has_preposition or is_fixed) and (following or not is_passive):
        return list_from(surface, following)
    if surface.classes[head] in NOUNS and surface.classes[head - 1] in ("DET", "ADJ"):
        return []  # the scrap heap
    if following and participants.is_attribute(surface, head):
        return [following]
    if following and is_passive and _is_adverbial(surface, following, head):
        following = None
    objects = [i for i in participants.objects_of(surface, head) if not contains(word.tokens, i)]
    if following and _is_object(surface, head, following, objects):
        return list_from(surface, following)
    if objects:
        return participants.object_list(surface, objects[0], head)
    undergoers = participants.subjects(surface, head) if is_passive else []
    return [group for group in undergoers if group.end - 1 not in surface.listed["person"]]


def _is_particle(surface: Surface, index: int) -> bool:
    """Whether a seeming preposition has no object of its own: the *uit* of *sluit … uit*."""
    return surface.roles[index] == "prt" and not surface.dependents(index, "pobj")


def _is_adverbial(surface: Surface, group: NounGroup, verb: int) -> bool:
    """Whether the group after a passive is no object: *is cancelled tomorrow*."""
    has_auxiliary = len(surface.verb_group(verb)) > 1
    return has_auxiliary and surface.roles[group.end - 1] not in ("obj", "pred")


def _is_object(surface: Surface, verb: int, group: NounGroup, objects: list[int]) -> bool:
    """Whether the group right after a verb is its object, whatever role the parse gave it."""
    words = range(group.first, group.end)
    opens_remark = surface.is_pause(verb - 1)
    if any(i in objects for i in words):
        return True
    if not any(surface.classes[i] in NOUNS or surface.tags[i] == "VERB.ger" for i in words):
        return opens_remark and not objects
    if any(surface.roles[i] == "su" and surface.heads[i] == verb for i in words):
        return opens_remark and not group.is_definite  # not in: gisteren ontkende de man alles
    return not objects or min(objects) >= group.end


def _subjects(surface: Surface, head: int, word: SignedWord) -> list[NounGroup]:
    """The subject of a word such as *absent*, or the noun that it stands before."""
    objects = [i for i in participants.objects_of(surface, head) if not contains(word.tokens, i)]
    is_transitive = objects and participants.subject_of(surface, head) is not None
    if is_transitive and surface.classes[head] == "VERB":
        return []
    following = group_at(surface, last_token(word.tokens) + 1)
    if following and surface.is_pause(head - 1):
        groups = list_from(surface, following)
    elif following and participants.is_attribute(surface, head):
        groups = [following]
    else:
        groups = participants.subjects(surface, head)
    if word.signature.name in _OUTCOMES:
        return [g for g in groups if not (g.is_name or participants.has_outcome(surface, g))]
    if word.signature.name == "evidence":  # the moon is not visible, but it is there
        return [group for group in groups if participants.is_at_stake(surface, group, head)]
    return groups
