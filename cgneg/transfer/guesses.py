"""English for a word that the dictionary lacks: a number, a name, an affixed word or a compound."""

import re

from cgneg.parsing.derivations import Leaf
from cgneg.transfer.dictionary import (
    ADJECTIVE,
    ADVERB,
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
_SWAP_SEPARATORS = str.maketrans(".,", ",.")


def guessed_translation(i: int, key: str, source: Source) -> str | None:
    """Work out a word's English from its shape, or return None."""
    leaf, text, rules = source.leaf(i), source.tokens[i].text, source.rules
    _, _, key_class = key.rpartition(" ")
    if _NUMBER_WITH_DECIMAL_COMMA.fullmatch(text):
        return text.translate(_SWAP_SEPARATORS)  # 1.000,5 is 1,000.5
    if key_class == NAME and source.roles[i] == "det" and (genitive := _genitive(text, rules)):
        return genitive
    if (key_class == NAME and not text.islower()) or not text[0].isalpha():
        return text
    if leaf.entry.affix:
        return _with_negative_affix(leaf, rules)
    if key_class == VERB:
        return _prefixed_verb(leaf.lemma, rules)
    is_like_adjective = key_class.startswith((ADJECTIVE, ADVERB, "ADP"))
    english = compound(leaf.lemma, rules, ADJECTIVE if is_like_adjective else NOUN)
    if english and key_class == PLURAL_NOUN:
        return inflected(english, PLURAL_TAG, rules)
    return english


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
