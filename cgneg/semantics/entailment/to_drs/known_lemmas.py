"""Mending the lemmas that the tagger guessed wrong, with WordNet as the dictionary.

The tagger makes a lemma from a word's ending, so it gives *remen* for *remde*. That is no verb,
and *remmen* is. A lemma that is a word is left alone.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.queries import rewritten
from cgneg.logic.terms import App, Const, Term, Var, map_leaves
from cgneg.logic.token_sets import last_token
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.entailment.drs import Kind
from cgneg.semantics.entailment.knowledge import PHRASE, knowledge_of
from cgneg.semantics.entailment.to_drs.term_parts import THAT
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

SHORTEST_STEM = 2
_LAST_VOWEL = re.compile(r"([aeou])\1?(?=[^aeiou]$)")


def with_known_lemmas(sentence: TaggedSentence, reading: Term) -> tuple[TaggedSentence, Term]:
    """The sentence and its term, with a known word for each unknown lemma that has one."""
    mended = {
        leaf: leaf._replace(lemma=lemma)
        for leaf in filter(None, sentence.tree.leaves)
        if (lemma := _mended(leaf, sentence))
    }
    mended.update(_retagged(sentence))
    sentence, reading = with_leaves(sentence, reading, mended) if mended else (sentence, reading)
    return sentence, _with_particles(reading, sentence)


def _with_particles(reading: Term, sentence: TaggedSentence) -> Term:
    """The term in which a particle that was parsed as an adverb is part of its verb: *meedoen*."""
    knowledge = knowledge_of(sentence.lexicon)

    def joined(call: App) -> Term:
        match call:
            case App(Const() as particle, (App(Const() as verb, args),)) if (
                verb.tokens & sentence.verbs
            ):
                for name in (particle.name + verb.name, f"{verb.name}_{particle.name}"):
                    if knowledge.has_word(name, Kind.VERB):
                        return App(Const(name, verb.type, verb.tokens | particle.tokens), args)
        return call

    particles = sentence.lexicon.members("verb-particle")
    return rewritten(reading, joined, particles) if sentence.marked("<verb-particle>") else reading


def _retagged(sentence: TaggedSentence) -> Iterator[tuple[Leaf, Leaf]]:
    """The words that are not what they look like, each with the leaf that says so.

    The *landing* of *kept it from landing* is a gerund, *has got a car* is *has a car*, and the
    *alsof* of *doen alsof* is *that*.
    """
    lexicon = sentence.lexicon
    for name, tokens in sentence.in_classes(("gerund", "has-got", "as-if")):
        index = last_token(tokens)
        leaf, form = sentence.tree.leaves[index], sentence.tokens[index].text
        if leaf and name == "has-got":
            yield leaf, leaf._replace(lemma=min(lexicon.members("possessing")), tag="VERB.pres")
        elif leaf and name == "as-if":
            yield leaf, leaf._replace(lemma=THAT)
        elif leaf and (verb := _verb_of_gerund(form, lexicon)):
            yield leaf, leaf._replace(lemma=verb, tag="VERB.ger")


def _verb_of_gerund(form: str, lexicon: Lexicon) -> str | None:
    is_gerund = form.endswith(tuple(lexicon.members("gerund-ending")))
    return _known_lemma(lexicon, form, "", Kind.VERB) if is_gerund else None


def with_leaves(
    sentence: TaggedSentence, reading: Term, changed: Mapping[Leaf, Leaf]
) -> tuple[TaggedSentence, Term]:
    """The sentence with other leaves in the place of some, and its term with their lemmas."""

    def renamed(part: Var | Const) -> Term:
        for old, new in changed.items():
            if isinstance(part, Const) and part.tokens & old.tokens:
                part = part._replace(name=part.name.replace(old.lemma, new.lemma))
        return part

    leaves = tuple(changed.get(leaf, leaf) if leaf else None for leaf in sentence.tree.leaves)
    tree = sentence.tree._replace(leaves=leaves)
    return replace(sentence, tree=tree), map_leaves(reading, renamed)


def is_noun(leaf: Leaf) -> bool:
    """Whether the tagger calls a word a noun, or takes it for a verb in a noun's place."""
    is_in_place = leaf.category.is_atomic and leaf.category.atom.name == "n"
    return leaf.tag.startswith("NOUN") or (is_in_place and leaf.tag.startswith("VERB"))


def _mended(leaf: Leaf, sentence: TaggedSentence) -> str | None:
    if leaf.entry.term is not None or not leaf.tag.startswith(("NOUN", "VERB")):
        return None
    if not is_noun(leaf) and not leaf.is_verb:
        return None
    kind = Kind.NOUN if is_noun(leaf) and leaf.tag != "VERB.inf" else Kind.VERB
    return _known_lemma(sentence.lexicon, sentence.tokens[leaf.head].text, leaf.lemma, kind)


@lru_cache(1 << 14)
def _known_lemma(lexicon: Lexicon, form: str, lemma: str, kind: Kind) -> str | None:
    knowledge = knowledge_of(lexicon)
    if knowledge.has_word(fold(lemma), kind):
        return None
    return next(
        (x for x in _guesses(fold(form), kind, lexicon) if knowledge.has_word(x, kind)), None
    )


@lru_cache(1 << 14)
def lacked_noun(adjective: str, lexicon: Lexicon) -> str | None:
    """The noun whose absence an adjective names: *noot* for *notenvrij*."""
    if adjective in lexicon.members("not-lacking"):
        return None
    for ending in sorted(lexicon.members("lacking-ending")):
        stem = adjective.removesuffix(ending).rstrip("-")
        if adjective.endswith(ending) and len(stem) > SHORTEST_STEM:
            return _known_lemma(lexicon, stem, stem, Kind.NOUN) or stem
    return None


@lru_cache(1 << 14)
def verb_of_ability(adjective: str, lexicon: Lexicon) -> str | None:
    """The verb that can be done to what an adjective is true of: *lezen* for *leesbaar*."""
    for word, _, verb in (pair.partition(PHRASE) for pair in lexicon.members("ability-of")):
        if word == adjective:
            return verb
    for ending in sorted(lexicon.members("ability-ending")):
        if adjective.endswith(ending) and adjective not in lexicon.members("not-ability"):
            stem = adjective.removesuffix(ending)
            return _known_lemma(lexicon, stem, "", Kind.VERB)
    return None


def _guesses(form: str, kind: Kind, lexicon: Lexicon) -> Iterator[str]:
    """The form without an ending, the shortest first, in each spelling of its stem."""
    is_noun = kind is Kind.NOUN
    endings = lexicon.members("verb-ending")
    if is_noun:
        endings = lexicon.members("plural-ending") | lexicon.members("diminutive-ending")
    infinitive = "" if is_noun else min(lexicon.members("infinitive-ending"), default="")
    for ending in ("", *sorted(endings, key=lambda ending: (len(ending), ending))):
        stem = form.removesuffix(ending)
        if not form.endswith(ending) or len(stem) < SHORTEST_STEM:
            continue
        if is_noun and not ending:
            yield form
        else:
            yield from (spelling + infinitive for spelling in _spellings(stem, bool(infinitive)))
            yield from (stem + letter for letter in lexicon.members("silent-letter"))  # smoking


def _spellings(stem: str, before_vowel: bool) -> list[str]:
    """A stem with its last consonant or vowel doubled or not, as a syllable opens or closes."""
    if before_vowel:
        short = _LAST_VOWEL.sub(r"\1", stem)
        return [stem + stem[-1], stem] if short == stem else [short]
    if stem[-1] == stem[-2]:
        return [stem, stem[:-1]]
    return [_LAST_VOWEL.sub(r"\1\1", stem), stem]
