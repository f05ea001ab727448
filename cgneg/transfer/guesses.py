"""English for a word that the dictionary lacks: a number, a name, an affixed word or a compound."""

import re
from collections.abc import Iterable
from functools import partial

from cgneg.parsing.dependencies import FLAT
from cgneg.parsing.derivations import Leaf
from cgneg.transfer.cognates import cognate, possible_lemmas
from cgneg.transfer.dictionary import (
    ADJECTIVE,
    ADVERB,
    ANY_CLASS,
    NAME,
    NOUN,
    PLURAL_NOUN,
    VERB,
    commonest,
    compound,
    english_of,
)
from cgneg.transfer.inflection import PLURAL_TAG, inflected
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.transfer_rules import TransferRules

_NUMBER_WITH_DECIMAL_COMMA = re.compile(r"\d{1,3}(\.\d{3})+(,\d+)?|\d+,\d+")
_ORDINAL = re.compile(r"(?P<number>\d+)(e|de|ste)")
# Letters, with the marks that a word or an abbreviation has. A number may lead: 12-jarige.
_WORD = re.compile(r"(\w+-)*['’]?[^\W\d_]+(['’.-][^\W\d_]+)*[.-]?|&")
_SWAP_SEPARATORS = str.maketrans(".,", ",.")


def unchanged(i: int, source: Source) -> str | None:
    """Return a number, a unit, a placeholder or part of a name as English has it, or else None."""
    text = source.tokens[i].text
    is_in_name = source.roles[i] == FLAT and source.tags[i] == NAME
    if is_in_name and text.islower() and f"{text} {NAME}" not in source.rules.words:  # Jan de Wit
        return None if source.words[source.heads[i]] in source.sets["institutions"] else text
    if text.isalpha():
        return text if text in source.sets["units"] and not source.is_verb(i) else None
    if _NUMBER_WITH_DECIMAL_COMMA.fullmatch(text):
        return text.translate(_SWAP_SEPARATORS)  # 1.000,5 is 1,000.5
    return None if _WORD.fullmatch(text) else _ordinal(text, source.rules)


def guessed_translation(i: int, key: str, source: Source) -> str | None:
    """Work out a word's English from its shape, or return None."""
    leaf, text, rules = source.leaf(i), source.tokens[i].text, source.rules
    _, _, key_class = key.rpartition(" ")
    if key_class == NAME and source.words[i] in source.sets["institutions"]:
        return (commonest(source.words[i], rules, NOUN) or text).title()
    if key_class == NAME and (nationality := _nationality(source.words[i], rules)):
        return nationality
    if key_class == NAME and source.roles[i] == "det" and (genitive := _genitive(text, rules)):
        return genitive
    if leaf.entry.affix:
        return _with_negative_affix(leaf, rules)
    if (key_class != NAME or "-" in text) and (english := _with_suffix(text, rules)):
        return english
    if "-" in text and (english := _hyphenated(text, rules)):
        return english
    if (key_class == NAME and not text.islower()) or not text[0].isalpha():
        return text
    if key_class == VERB:
        lemmas = leaf.lemma, *possible_lemmas(source.words[i], VERB, rules)
        return _prefixed_verb(leaf.lemma, rules) or _first(cognate(x, VERB, rules) for x in lemmas)
    if key_class.startswith((ADJECTIVE, ADVERB, "ADP")):
        return _guessed_adjective(source.words[i], leaf.lemma, rules)
    return _guessed_noun(source.words[i], leaf.lemma, key_class == PLURAL_NOUN, rules)


def _first(guesses: Iterable[str | None]) -> str | None:
    return next(filter(None, guesses), None)


def _guessed_adjective(word: str, lemma: str, rules: TransferRules) -> str | None:
    lemmas = lemma, *possible_lemmas(word, ADJECTIVE, rules)
    if english := _first(cognate(each, ADJECTIVE, rules) for each in lemmas):
        return english
    if verb := _first(cognate(each, VERB, rules) for each in possible_lemmas(word, VERB, rules)):
        return inflected(verb, "VBN", rules)
    return _first(compound(each, rules, ADJECTIVE) for each in lemmas)


def _guessed_noun(word: str, lemma: str, is_plural: bool, rules: TransferRules) -> str | None:
    """Translate a noun as a word that English shares, or else as a compound."""
    singulars = dict.fromkeys([lemma, *possible_lemmas(word, NOUN, rules)])
    for guess in (partial(cognate, word_class=NOUN), compound):
        for singular in singulars:
            if english := guess(singular, rules=rules):
                was_inflected = singular != word and (is_plural or singular != lemma)
                return inflected(english, PLURAL_TAG, rules) if was_inflected else english
    return None


def _nationality(word: str, rules: TransferRules) -> str | None:
    """Translate an adjective that was taken for a name, if English has a capital for it too."""
    if not word.endswith(tuple(rules.sets["nationalities"])):
        return None
    lemmas = word, *possible_lemmas(word, ADJECTIVE, rules)
    english = _first(commonest(lemma, rules, ADJECTIVE) for lemma in lemmas)
    return english if english and english[0].isupper() else None


def _with_suffix(text: str, rules: TransferRules) -> str | None:
    """Translate a word by a suffix in the table `affixes`: *37-jarige* gives *37-year-old*."""
    for affix, template in rules.affixes.items():
        if affix.startswith("-") and text.endswith(affix.removeprefix("-")):
            stem = text.removesuffix(affix.removeprefix("-"))
            if stem.endswith("-"):
                return template.format(_ordinal(stem.removesuffix("-"), rules))
            if english := commonest(stem.lower(), rules, ANY_CLASS, NOUN):
                return template.format(english)
    return None


def _ordinal(text: str, rules: TransferRules) -> str:
    """Give an ordinal in digits its English ending. Any other text stays as it is."""
    if not (ordinal := _ORDINAL.fullmatch(text)):
        return text
    number, endings = ordinal["number"], rules.ordinals
    return number + (endings.get(number[-2:]) or endings.get(number[-1]) or endings[""])


def _hyphenated(text: str, rules: TransferRules) -> str | None:
    """Translate the noun after the last hyphen: *Oneworld-vlucht* gives *Oneworld flight*."""
    first, _, last = text.rpartition("-")
    if not first or not last.islower():
        return None
    english = commonest(last, rules, NOUN, ADJECTIVE) or _first(
        inflected(noun, PLURAL_TAG, rules)
        for singular in possible_lemmas(last, NOUN, rules)
        if (noun := commonest(singular, rules, NOUN))
    )
    english = english or _guessed_noun(last, last, False, rules)
    if first.islower():
        first = commonest(first, rules, NOUN, ADJECTIVE) or first
    return f"{first} {english}" if english else None


def _genitive(name: str, rules: TransferRules) -> str | None:
    """Translate a name with the genitive ending: *Jans* gives *Jan's*."""
    owner = name.removesuffix(rules.spelling["genitive"])
    if owner == name or not owner[-1:].isalpha():
        return None
    return owner + rules.spelling["english-genitive"]


def _with_negative_affix(leaf: Leaf, rules: TransferRules) -> str:
    """Translate the stem, which is the lemma, and negate it: *onblauw* gives *not blue*."""
    stem = commonest(leaf.lemma, rules, ADJECTIVE, NOUN) or compound(leaf.lemma, rules)
    affix, _, _ = leaf.entry.name.partition(".")
    template = rules.affixes.get(affix, rules.spelling["negated-stem"])
    return template.format(stem or leaf.lemma)


def _prefixed_verb(lemma: str, rules: TransferRules) -> str | None:
    """Translate a verb by its prefix and the rest: *terugschoppen* gives *kick back*."""
    negative = tuple(rules.sets["negative-prefixes"])
    for prefix, template in rules.affixes.items():
        if not lemma.startswith(prefix) or template.startswith(negative):
            continue
        if verb := commonest(lemma.removeprefix(prefix), rules, VERB):
            return template.format(english_of(verb))
    return None
