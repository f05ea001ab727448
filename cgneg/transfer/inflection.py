"""English inflection: by LemmInflect's lists, with the exceptions that english.toml has."""

import re
from functools import lru_cache

from cgneg.transfer.english_forms import listed_forms, listed_lemmas
from cgneg.transfer.transfer_rules import TransferRules

# The forms of a verb. The rules name the last four: go, to go, going, gone.
PRESENT, PAST, INFINITIVE, TO, GERUND, PARTICIPLE = "present", "past", "INF", "TO", "ING", "EN"
FINITE = PRESENT, PAST
FIRST, THIRD, PLURAL = "first", "third", "plural"  # what a finite verb agrees with

PLURAL_TAG, ADVERB_TAG = "NNS", "RB"
_PENN_TAGS = {PRESENT: "VBZ", PAST: "VBD", GERUND: "VBG", PARTICIPLE: "VBN"}
_REGULAR_ENDINGS = {PLURAL_TAG: "s", "VBZ": "s", "VBD": "ed", "VBN": "ed", "VBG": "ing"}
_ONE_SHORT_SYLLABLE = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")


def inflected(phrase: str, tag: str, rules: TransferRules) -> str:
    """Inflect the last word of a phrase for a Penn Treebank tag: *bus stop*, NNS gives *bus stops*.

    An adjective that has no such form takes a word before it: *more beautiful*.
    """
    before, space, last = phrase.rpartition(" ")
    if tag == ADVERB_TAG:
        return before + space + (rules.irregular.get(f"{last} {tag}") or _adverb(last))
    if tag == PLURAL_TAG and is_plural(last):
        return phrase
    degree_word = rules.degrees.get(tag)
    form = rules.irregular.get(f"{last} {tag}") or _form(last, tag)
    if degree_word and (before or not form):
        return f"{degree_word} {phrase}"
    return before + space + (form or last)


def _adverb(adjective: str) -> str:
    """Return the adverb in -ly, or the adjective itself if English has none."""
    stem = adjective[:-1]
    spellings = adjective + "ly", adjective + "ally", stem + "ily", stem + "y", stem + "ly"
    return next((word for word in spellings if is_english(word, "ADV")), adjective)


def conjugated(verb: str, form: str, person: str, rules: TransferRules) -> str:
    """Put a verb in one of the forms above: *go*, PRESENT, THIRD gives *goes*."""
    if irregular := rules.irregular.get(f"{verb} {form} {person}"):
        return irregular
    if form == TO:
        return f"to {verb}"
    if form == INFINITIVE or (form == PRESENT and person != THIRD):
        return verb
    return inflected(verb, _PENN_TAGS[form], rules)


@lru_cache(1 << 14)
def _form(word: str, tag: str) -> str | None:
    """Look up a word's form. A noun or a verb that is not listed inflects by rule."""
    if not word.isalpha():
        return None
    if forms := listed_forms(word, tag):
        return forms[0]
    return _with_ending(word, _REGULAR_ENDINGS[tag]) if tag in _REGULAR_ENDINGS else None


def _with_ending(word: str, ending: str) -> str:
    """Add -s, -ed or -ing, with the change of spelling that it brings: *vlog*, *vlogged*."""
    if ending != "ing" and re.search("[^aeiou]y$", word):
        return word.removesuffix("y") + ("ies" if ending == "s" else "ied")
    if ending == "s":
        return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if _ONE_SHORT_SYLLABLE.fullmatch(word):
        return word + word[-1] + ending
    keeps_e = ending == "ing" and word.endswith(("ee", "oe", "ye"))
    return (word if keeps_e else word.removesuffix("e")) + ending


@lru_cache(1 << 14)
def is_mass(noun: str) -> bool:
    """Whether a noun can go uncounted, like *milk*. LemmInflect lists it as its own plural."""
    return noun.isalpha() and noun in listed_forms(noun, PLURAL_TAG)


@lru_cache(1 << 15)
def lemma(word: str, word_class: str) -> str | None:
    """Return a word's lemma as a NOUN, VERB or ADJ, or None if it is not known as that."""
    return next(iter(listed_lemmas(word, word_class)), None)


def is_plural(noun: str) -> bool:
    """Whether a word is the plural in -s of a noun."""
    return noun.endswith("s") and noun.islower() and lemma(noun, "NOUN") not in (None, "", noun)


def is_uninflected(verb: str) -> bool:
    """Whether a word may be a verb's lemma, as *found* may and *sent* may not."""
    return verb in (listed_lemmas(verb, "VERB") or [verb])


def is_english(word: str, word_class: str) -> bool:
    """Whether LemmInflect lists a word as a NOUN, VERB, ADJ or ADV, in any form."""
    return lemma(word, word_class) is not None
