"""Reading a verb's English off the links: uninflected, without auxiliaries, and with its idiom."""

from collections.abc import Mapping
from typing import NamedTuple

from cgneg.training.transfer.bitext import stem
from cgneg.training.transfer.wiktionary import LONGEST_TRANSLATION
from cgneg.training.transfer.word_links import WordLinks
from cgneg.transfer.inflection import lemma

Phrases = Mapping[str, list[int]]  # the tokens of each phrase that a verb may absorb, by its name


class VerbTranslation(NamedTuple):
    english: str  # empty if the links do not show it
    absorbed: str = ""  # the name of the Dutch phrase that it covers too


def verb_translation(links: WordLinks, verb: int, phrases: Phrases) -> VerbTranslation:
    """Work out what a verb says in the reference, and which of its phrases that covers."""
    english = _as_verb(links, verb)
    if not english:
        # In nodig hebben, the aligner gives need to the adjective.
        tokens = (i for phrase in phrases.values() for i in phrase)
        if (holder := next((i for i in tokens if _has_verb(links, i)), None)) is not None:
            links.hand_over(holder, verb)
            english = _as_verb(links, verb)
    if not english:
        return VerbTranslation("")
    if idiom := _with_object(links, verb, english, phrases):
        return idiom
    if english in links.sets["added"]:
        return VerbTranslation(english)
    untranslated = (name for name, phrase in phrases.items() if _is_untranslated(links, phrase))
    return VerbTranslation(english, next(untranslated, ""))


def _with_object(
    links: WordLinks, verb: int, english: str, phrases: Phrases
) -> VerbTranslation | None:
    """Join a verb and an object whose English is no noun: *honger hebben* gives *be hungry*."""
    for noun in links.source.under(verb, "obj"):
        words, name = links.words(noun), links.source.words[noun]
        if not (words and name in phrases and links.has_tag(noun, "NOUN")):
            continue
        if english == "be" or words[-1] in links.sets["prepositions"]:
            rest = [word for word in words if stem(word) != english]
            return VerbTranslation(" ".join([english, *rest]), name)
    return None


def _is_untranslated(links: WordLinks, phrase: list[int]) -> bool:
    """Whether a phrase has a noun or an adjective, and yet no English of its own."""
    if any(links.words(i) for i in phrase if not links.draft.source.is_cue(i)):
        return False
    return any(links.has_tag(i, "NOUN", "ADJ") for i in phrase)


def _has_verb(links: WordLinks, i: int) -> bool:
    """Whether a token's English starts with a word that is used as an active verb there."""
    start = min(links.owned.get(i, ()), default=0)
    if start == 0:
        return False
    before = links.english[max(start - 3, 0) : start]
    follows_subject = before[-1] in links.sets["before-verbs"] or before[-1].istitle()
    follows_be = "be" in map(stem, before)
    return follows_subject and not follows_be and bool(lemma(links.english[start], "VERB"))


def _as_verb(links: WordLinks, verb: int) -> str:
    """Return a Dutch verb's English words as a dictionary form, or "" if they are no verb."""
    source, english, sets = links.source, links.english, links.sets
    words = _without_auxiliaries(links, links.words(verb))
    if not words or len(words) > LONGEST_TRANSLATION or stem(words[0]) == "will":
        return ""
    at = english.index(words[0])
    article = source.rules.spelling["article"]
    if at > 1 and english[at - 1] == article and links.is_available(verb, at - 2):
        at -= 2  # fietsen is linked to the bicycle of ride a bicycle
        words = [english[at]]
    first, *rest = words
    previous = _word_before(links, at)
    if previous in sets["english-articles"] or previous in sets["possessives"]:
        return ""
    clause = links.draft.clause_of[verb]
    if at == 0 and not clause.is_command and first == stem(first):
        return ""  # a reply such as Right has no verb
    is_only_verb = len(clause.chain) == 1 and source.atoms[verb] == "s"
    if previous and stem(previous) == "be" and is_only_verb and not first.endswith("ing"):
        return " ".join(["be", *words])  # kloppen, be right
    infinitive = first if first in source.rules.modals else lemma(first, "VERB")
    if not infinitive:
        return ""
    if _brings_own_object(links, verb, at):
        return " ".join([infinitive, *english[at + 1 : at + 3]])  # douchen, take a shower
    left_out = sets["english-articles"] | sets["after-verbs"]
    return " ".join([infinitive, *(word for word in rest if word not in left_out)])


def _without_auxiliaries(links: WordLinks, words: list[str]) -> list[str]:
    """Drop what precedes the main verb: *has been waiting* gives *waiting*. *Is right* stays."""
    while len(words) > 1:
        first, *rest = words
        is_main_verb = stem(first) not in links.sets["added"] and lemma(first, "VERB")
        is_copula = stem(first) == "be" and not rest[0].endswith("ing")
        if is_main_verb or is_copula:
            break
        words = rest
    return words


def _word_before(links: WordLinks, at: int) -> str:
    """Return the English word before a place, looking past one *not*."""
    nearest_first = reversed(links.english[max(at - 2, 0) : at])
    return next((word for word in nearest_first if word != "not"), "")


def _brings_own_object(links: WordLinks, verb: int, at: int) -> bool:
    """Whether *a* and a noun follow the English verb, though the Dutch one has no object."""
    source, english = links.source, links.english
    if source.under(verb, "obj", "pred") or source.lemmas[verb] in links.sets["copulas"]:
        return False
    if at + 2 >= len(english) or english[at + 1] != source.rules.spelling["article"]:
        return False
    return links.is_available(verb, at + 2)
