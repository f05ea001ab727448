"""Looking up a lemma in the Dutch–English dictionary, without regard to any sentence.

A key is a lemma and a word class, as in `kennen VERB`; dictionary_keys.py has the finer ones. A
verb's translation may *absorb* a dependent, which then needs no English of its own. That is written
after a plus: one translation of *hebben* is `need +nodig`.
"""

from functools import cache

from cgneg.text.spelling import fold
from cgneg.transfer.choices import Options, Weights
from cgneg.transfer.inflection import inflected
from cgneg.transfer.transfer_rules import TransferRules, rules_of

VERB, NOUN, ADJECTIVE, ADVERB, NAME = "VERB", "NOUN", "ADJ", "ADV", "PROPN"
OPEN_CLASSES = VERB, NOUN, ADJECTIVE, ADVERB, NAME
ANY_CLASS = "*"
FIRST_PART = "first"  # the class, in the written senses, of the first part of a compound
PLURAL_NOUN = "NOUN.pl"
INFLECTED_CLASSES = {PLURAL_NOUN: "NNS", "ADJ.cmp": "JJR", "ADJ.sup": "JJS"}  # and their Penn tags
ABSORBS = " +"
SHORTEST_PART, LONGEST_COMPOUND = 3, 60  # characters
MOST_KEPT = 1 << 16  # keys whose options are remembered; most of them have none
WRITTEN_WEIGHT = 1.0  # of a written sense; all the learned ones of a word weigh 1 together
IDIOM_WEIGHT = 10.0  # of a written translation that absorbs a phrase, where that phrase is present


def entry(key: str, rules: TransferRules) -> Weights | None:
    """Return the translations under a key: the learned ones, after any written sense."""
    learned = rules.dictionary.get(key)
    word, _, use = key.partition(" ")
    senses = rules.senses.by_word.get(word)
    if not senses:  # as for most words
        return learned
    written = senses.get(use)
    if not written and learned and use in INFLECTED_CLASSES:
        uninflected, _, _ = use.partition(".")
        tag = INFLECTED_CLASSES[use]
        written = [inflected(english, tag, rules) for english in senses.get(uninflected, ())]
    if not written and learned and not use.startswith(OPEN_CLASSES):
        written = senses.get(ANY_CLASS)
    if not written:
        return learned
    own, gains = learned or Weights({}, {})
    usual = {v: own.get(v, 0) + WRITTEN_WEIGHT for v in written if ABSORBS not in v}
    idioms = {v: IDIOM_WEIGHT for v in written if ABSORBS in v}
    return Weights(usual | own | usual | idioms, gains)


def options_under(key: str, rules: TransferRules) -> Options | None:
    """Return a key's `entry`, sorted for a quick choice. It is worked out once."""
    known = rules.dictionary.options
    if key not in known:
        if len(known) > MOST_KEPT:
            known.clear()
        weights = entry(key, rules)
        known[key] = _options(key, weights, rules) if weights else None
    return known.get(key)


def _options(key: str, weights: Weights, rules: TransferRules) -> Options:
    if key.endswith(VERB):  # an aligner may have linked only the up of get up
        own = {v: share for v, share in weights.own.items() if v not in rules.sets["particles"]}
        weights = weights._replace(own=own)
    contenders = _contenders(weights, [v for v in weights.own if v and ABSORBS not in v])
    absorbed = (variant.partition(ABSORBS)[-1] for variant in weights.own if ABSORBS in variant)
    first_words = frozenset(phrase.partition("_")[0] for phrase in absorbed)
    return Options(weights, contenders, first_words)


def _contenders(weights: Weights, variants: list[str]) -> list[str]:
    """Keep the first variant, and those that beat it if they gain from all partners at once."""
    at_most = {variant: weights.own[variant] for variant in variants[1:]}
    for gains in weights.gains.values():
        for variant in at_most.keys() & gains.keys():
            at_most[variant] += gains[variant]
    return variants[:1] + [v for v, most in at_most.items() if most >= weights.own[variants[0]]]


def translations(language: str, lemma: str) -> frozenset[str]:
    """Return every English word that may render a lemma, in lower case."""
    rules, word = rules_of(language), fold(lemma)
    if not rules:
        return frozenset()
    variants: list[str] = []
    for word_class in (*OPEN_CLASSES, *INFLECTED_CLASSES, ANY_CLASS):
        if weights := entry(f"{word} {word_class}", rules):
            variants += weights.own
    if not variants:
        variants = [compound(word, rules) or ""]
    return frozenset(
        english for variant in variants for english in english_of(variant).lower().split()
    )


def english_of(variant: str) -> str:
    """Return a translation without the words that it absorbs: `need +nodig` gives *need*."""
    english, _, _ = variant.partition(ABSORBS)
    return english


def commonest(word: str, rules: TransferRules, *word_classes: str) -> str | None:
    """Return a word's commonest translation, in the first of these classes that it has."""
    for word_class in word_classes:
        if weights := entry(f"{word} {word_class}", rules):
            return next(
                (variant for variant in weights.own if variant and ABSORBS not in variant), None
            )
    return None


def compound(word: str, rules: TransferRules, word_class: str = NOUN) -> str | None:
    """Translate a diminutive by its stem, or a compound by its parts: *tuinstoel*, garden chair."""
    for ending in sorted(rules.sets["diminutives"]):
        if english := commonest(word.removesuffix(ending), rules, word_class):
            return english
    if len(word) > LONGEST_COMPOUND:
        return None
    joints = sorted(rules.sets["joints"])

    @cache
    def by_parts(word: str, word_class: str) -> str | None:
        """Split off the longest known last part that leaves a known first part."""
        for split in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            if last := commonest(word[split:], rules, word_class):
                firsts = (as_first_part(word[:split].removesuffix(joint)) for joint in joints)
                if first := next(filter(None, firsts), None):
                    return f"{first} {last}"
        return None

    def as_first_part(part: str) -> str | None:
        if len(part) < SHORTEST_PART or part in rules.negations:
            return None
        if written := rules.senses.by_word.get(part, {}).get(FIRST_PART):
            return written[0]
        # Very short adjectives and names turn up by chance inside other words.
        classes = (NOUN, ADJECTIVE, NAME) if len(part) > SHORTEST_PART else (NOUN,)
        return commonest(part, rules, *classes) or by_parts(part, NOUN)

    return by_parts(word, word_class)
