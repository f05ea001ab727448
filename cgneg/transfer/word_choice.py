"""Choosing the English for one word: written in the rules, learned, or guessed from its shape."""

from functools import partial

from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.choices import Options, Weights
from cgneg.transfer.dictionary import ABSORBS, options_under
from cgneg.transfer.dictionary_keys import key_of, keys_to_try
from cgneg.transfer.draft import Draft
from cgneg.transfer.guesses import guessed_translation, unchanged
from cgneg.transfer.inflection import inflected
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.transfer_rules import TransferRules

LONGEST_ABSORBED = 2  # words, not counting an article


def translate_word(draft: Draft, i: int) -> str:
    """Return a word's English, for a verb uninflected, and note in the draft what that covers.

    A word that has no translation is returned as it stands, and is noted as unknown.
    """
    source = draft.source
    if copied := unchanged(i, source):
        return copied
    key = key_of(i, draft.layout)
    if (written := _written_translation(draft, i, key)) is not None:
        return written
    is_functor = source.tags[i] == "ADP" or (i in source.below and source.atoms[i] != "n")
    if is_functor and (preposition := _governed_preposition(draft, i)) is not None:
        return preposition
    draft.keys[i] = key
    if draft.given is not None:
        return _adopt(draft, i, draft.given.get(i, source.tokens[i].text), covers_particle=True)
    if (learned := _learned_translation(draft, i, key)) is not None:
        is_name = source.roles[i] == "su" and _is_first_name(source, i, learned)
        return source.tokens[i].text if is_name else learned
    if guessed := guessed_translation(i, key, source):
        return guessed
    draft.unknown.append(i)
    return source.tokens[i].text


def _is_first_name(source: Source, i: int, english: str) -> bool:
    """Whether a bare subject is someone's name, though the dictionary has it as a word.

    *Noor* is one since a nationality needs an article, and *Fleur* in *Fleur kwam, maar Kees niet*
    since a name takes its place.
    """
    if i in source.below or not source.tokens[i].text.istitle():
        return False
    if source.tags[i] == "PROPN":
        return english.endswith(tuple(source.sets["demonyms"]))
    remnants = (source.tokens[head].text for head in source.remnants)
    return source.tags[i] == "NOUN" and any(map(str.istitle, remnants))


def _written_translation(draft: Draft, i: int, key: str) -> str | None:
    """Look in the table `words`: for this word and the next, for its key, then for the word."""
    source, table = draft.source, draft.rules.words
    spelling, uses = source.tokens[i].text.lower(), source.rules.uses
    word, _, _ = key.partition(" ")
    if not (word in uses or spelling in uses or source.words[i] in uses):  # as for most words
        return None
    with_next = " ".join(source.words[i : i + 2])
    if with_next in table:
        key = with_next
        if source.word_after(i) and not draft.source.is_cue(i + 1):
            draft.said[i + 1] = ""  # nog steeds is one word, still
    # The accents of één and vóór tell them from een and voor.
    variants = table.get(f"{spelling} stressed")
    variants = variants or table.get(key) or table.get(source.words[i])
    if not variants:
        return None
    return draft.choose((i, "use"), f"use {key}", variants, lambda: draft.partners(i))


def _governed_preposition(draft: Draft, i: int) -> str | None:
    """Return a preposition's English if another word settles it: its governor, or its twin.

    The second *op* of *niet op maandag maar op dinsdag* repeats the English of the first.
    """
    source, word = draft.source, draft.source.words[i]
    head = source.heads[i]
    if head == ROOT or not (source.tags[i] == "ADP" or source.under(i, "body")):
        return None
    if source.roles[i] == "conj":
        twins = (j for j in (head, *source.under(head, "mod")) if source.words[j] == word)
        return next((draft.said[j] for j in twins if j < i and j in draft.said), None)
    if source.roles[i] == "prt" or source.atoms[i] == "advcl":
        return None
    clause = draft.clause_of.get(head)
    governors = [clause.chain[-1], *source.under(clause.chain[-1], "pred")] if clause else [head]
    if any(source.lemmas[j] in source.lexicon.members("time") for j in source.under(i, "pobj")):
        return None  # op maandag wachten
    table = draft.rules.senses.prepositions
    pairs = (f"{name} {word}" for j in governors for name in (source.lemmas[j], source.words[j]))
    return next((table[pair] for pair in pairs if pair in table), None)


def _learned_translation(draft: Draft, i: int, own_key: str) -> str | None:
    """Choose among the dictionary's translations, under the first key that has any that fit."""
    source = draft.source
    for key, inflection in keys_to_try(i, own_key, source):
        options = options_under(key, draft.rules)
        if not options or not (variants := _possible_variants(draft, i, options)):
            continue
        if len(variants) == 1:
            variant = variants[0]
        else:
            partners = partial(draft.partners, i)
            variant = draft.chooser.pick((i, "word"), key, variants, options.weights, partners)
        particle = source.particles.get(i)
        covers_particle = particle is not None and key.startswith(source.words[particle])
        english = _adopt(draft, i, variant, covers_particle)
        return _in_form(english, inflection, draft.rules) if inflection and english else english
    return None


def _possible_variants(draft: Draft, i: int, options: Options) -> list[str]:
    """Return the translations that fit here. Unless all are asked for, only those that can win."""
    source, weights = draft.source, options.weights
    can_vanish = "" in weights.own and may_vanish(source, i)
    can_vanish = can_vanish and _was_seen_to_vanish(source, i, weights)
    may_absorb = not options.absorbed_words.isdisjoint(source.words)
    if not (can_vanish or may_absorb or draft.chooser.record or draft.chooser.forced):
        return options.contenders
    phrases = absorbable_phrases(draft, i) if may_absorb else {}

    def fits(variant: str) -> bool:
        if ABSORBS in variant:
            return variant.partition(ABSORBS)[-1] in phrases
        return can_vanish or bool(variant)

    return list(filter(fits, weights.own))


def _was_seen_to_vanish(source: Source, i: int, weights: Weights) -> bool:
    """Whether an article or a preposition went untranslated with this very head in training.

    General partners, such as the word class of the head, are too weak a reason to leave one out.
    """
    if source.roles[i] != "det" and not source.under(i, "pobj"):
        return True
    named = (partner for partner in source.partners[i] if not partner.endswith(("<", ">")))
    return any("" in weights.gains.get(partner, ()) for partner in named)


def _adopt(draft: Draft, i: int, variant: str, covers_particle: bool) -> str:
    """Mark the words that a translation covers as absorbed, and return its English."""
    english, _, absorbed = variant.partition(ABSORBS)
    if absorbed:
        draft.absorbed.update(absorbable_phrases(draft, i).get(absorbed, ()))
    if covers_particle and i in draft.source.particles:
        draft.absorbed.add(draft.source.particles[i])
    return english


def _in_form(english: str, tag: str, rules: TransferRules) -> str:
    """Inflect a translation: a verb at its first word (*given up*), anything else at its last."""
    if not tag.startswith("V"):
        return inflected(english, tag, rules)
    verb, space, rest = english.partition(" ")
    return inflected(verb, tag, rules) + space + rest


def may_vanish(source: Source, i: int) -> bool:
    """Whether English may leave a word out: the preposition of a verb, or a word like *wel*."""
    if source.roles[i] in ("cc", "link"):
        return False
    if source.roles[i] == "prt" and "directed" in source.rules.uses.get(
        source.leaf(source.heads[i]).lemma, ()
    ):
        return False  # it is all that is left of the verb of going
    if source.roles[i] == "obj" and source.lemmas[source.heads[i]] in source.sets["copulas"]:
        return False  # ik kan het niet, I cannot do it
    if source.words[i] in source.sets["droppable"]:
        return True
    if source.tags[i] != "ADP" or source.roles[i] == "conj":
        return False
    if i > 0 and source.atoms[i - 1] == "np" and source.is_cue(i - 1):  # geen van de sprekers
        return False
    return source.atoms[source.heads[i]] not in ("n", "np")


def absorbable_phrases(draft: Draft, verb: int) -> dict[str, list[int]]:
    """Return the tokens of each short phrase that a verb's translation may cover too.

    The phrases are named as in the dictionary: `nodig`, `op_prijs`.
    """
    source, found = draft.source, {}
    for head in source.under(verb, "obj", "pred", "prt", "mod"):
        tokens = source.phrase(head)
        if source.atoms[head] in ("n", "ap"):  # what follows it stays: zin in koffie
            tokens = [i for i in tokens if i <= head]
        words = [i for i in tokens if not _is_article(draft, i)]
        if 0 < len(words) <= LONGEST_ABSORBED and not any(map(draft.source.is_cue, words)):
            found["_".join(source.words[i] for i in words)] = tokens
    return found


def _is_article(draft: Draft, i: int) -> bool:
    """Whether a word is an article. *Geen* counts as one."""
    source = draft.source
    if source.roles[i] != "det":
        return False
    return source.words[i] in source.sets["articles"] or draft.source.is_cue(i)
