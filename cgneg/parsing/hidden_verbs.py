"""Finite verbs that the tagger reads as nouns, so that a sentence seems to have no verb."""

from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise

from cgneg.lexicon.shapes import PASSIVE, SUBJECT
from cgneg.parsing.dependencies import Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import NARROW_MARGIN, Doubted, Proposal
from cgneg.parsing.surroundings import is_common_noun
from cgneg.parsing.telegrams import is_topic_of_telegram
from cgneg.parsing.words import NAME, PLURAL_NOUN

LONGEST_SUBJECT = 5  # words, with the verb after it
_SINGULAR_FORMS = ("3;SG", "PST")  # how the model's list of forms ends the names of those
PRESENT, PLURAL_PAST = "VERB.pres", "VERB.past.pl"
NOUN = "NOUN"
_OPEN = ("NOUN", "ADJ", "VERB.inf")
MOST_ADDED = 2  # letters that a finite form has more than its lemma: praatten, not wijzigingen
LONGEST_FRAGMENT = 8  # words
MOST_TRIED = 3  # words of a fragment; each costs a run of the tagger
STRAINED = 1.5  # the cost from which a fragment is in doubt


def verb_as_noun(doubted: Doubted) -> Iterator[Proposal]:
    """*Fiets niet!*: a noun that leaves a negation without a verb may be that verb.

    The sentence is tagged again with a word in its place that can only be a verb.
    """
    if not doubted.lexicon.members("plain-cue").isdisjoint(doubted.forms):
        yield from _as_verbs(_nouns_at_cues(doubted), doubted, margin=0.0)
    if doubted.derivation.root and doubted.derivation.root.category.atom.name == "frag":
        yield from _as_verbs(_after_subject(doubted), doubted, NARROW_MARGIN)


def _nouns_at_cues(doubted: Doubted) -> Iterator[Leaf]:
    """The bare nouns that a negation precedes or hangs under. A remnant is none of them."""
    tree, cues = doubted.tree, doubted.lexicon.members("plain-cue")
    for cue in [i for i, form in enumerate(doubted.forms) if form in cues]:
        above = tree.heads[cue]
        near = {cue + 1, above, tree.heads[above]}
        first, *later = doubted.derivation.leaves
        for leaf in [first, *(word for word in later if word.head > cue)]:
            if leaf.head in near and is_common_noun(leaf) and not _has_determiner(leaf.head, tree):
                yield leaf


def _after_subject(doubted: Doubted) -> Iterator[Leaf]:
    """In a sentence with a full stop and no finite verb, the words that may follow its subject.

    That subject names a being, as in *No student smokes*, or opens with a word such as *the*.
    *No heart murmurs* has neither.
    """
    leaves, sets = doubted.derivation.leaves, doubted.lexicon.members
    if doubted.forms[-1] != "." or any(
        word.category.atom.name == "s" and word.is_verb for word in leaves
    ):
        return
    is_definite = doubted.forms[0] in sets("subject-opener")
    for before, word in pairwise(leaves[:LONGEST_SUBJECT]):
        is_last = word is leaves[-1]
        if is_last:
            is_subject = is_common_noun(before) and before.lemma in sets("animate")
        else:
            is_subject = is_definite and _agrees(word, before, doubted)
        may_be_verb = is_common_noun(word) or (word.category.atom.has(PASSIVE) and not is_last)
        if is_subject and may_be_verb and before.head + 1 == word.head and before is not leaves[0]:
            yield word


def verb_after_being(doubted: Doubted) -> Iterator[Proposal]:
    """*Most tenants mop floors*: a word that agrees with the being before it is its verb.

    That holds if the sentence has no other verb, or an adverb such as *never* stands between them.
    """
    adverbs, forms = doubted.lexicon.members("before-verb"), doubted.forms
    if forms[-1] != "." or (not adverbs and SUBJECT in doubted.tree.roles):
        return
    leaves, subject = doubted.derivation.leaves, _opening_being(doubted)
    if not subject:
        return
    later = [word for word in leaves if word.head > subject.head]
    word = next((word for word in later if forms[word.head] not in adverbs), None)
    if not word or None in doubted.tree.leaves[subject.head : word.head]:
        return
    if word is later[0] and any(is_finite(own.head, doubted.tree) for own in leaves):
        return
    if stand_ins := _stand_ins_after(subject, word, doubted):
        anew = doubted.reading(word.head, stand_ins)
        yield anew.proposal(partial(is_finite, word.head), NARROW_MARGIN)


def _stand_ins_after(subject: Leaf, word: Leaf, doubted: Doubted) -> str | None:
    """The set with a verb for the tagger to read, if a word may be the verb of this subject.

    *Customer reviews* and *Two men injured in crash* have no verb.
    """
    is_last, is_noun = word is doubted.derivation.leaves[-1], subject.tag.startswith(NOUN)
    stand_ins = _verbs_like(word, doubted) if _agrees(word, subject, doubted) else None
    if word.category.atom.has(PASSIVE):
        is_past = not is_last and (not is_noun or _has_own_partner(word, doubted))
        return stand_ins if is_past else None
    if not stand_ins or (is_last and is_noun) or not word.tag.startswith((NOUN, "ADJ")):
        return None
    return "stand-in-plural-verb" if subject.tag == PLURAL_NOUN else stand_ins


def _opening_being(doubted: Doubted) -> Leaf | None:
    """The first noun of a sentence if it is a being's, or an opening given name or *nobody*."""
    leaves, sets = doubted.derivation.leaves, doubted.lexicon.members
    first, form = leaves[0], doubted.forms[leaves[0].head]
    if form in sets("anyone") or (first.tag == NAME and first.lemma.lower() in sets("given-name")):
        return first
    noun = next((word for word in leaves[:LONGEST_SUBJECT] if word.tag.startswith(NOUN)), None)
    return noun if noun and noun.lemma in sets("animate") else None


def _has_own_partner(verb: Leaf, doubted: Doubted) -> bool:
    """Whether a verb has its particle or its preposition after it: *complained about*."""
    pair, sets = f"{verb.lemma}+{doubted.forms[verb.head + 1]}", doubted.lexicon.members
    return pair in sets("phrasal-verb") or pair in sets("prepositional")


def _agrees(word: Leaf, subject: Leaf, doubted: Doubted) -> bool:
    """Whether a word could be the finite verb of this noun. In *the skin color* it cannot."""
    inflections = doubted.model.features.inflections(doubted.forms[word.head])
    is_singular = any(own.endswith(_SINGULAR_FORMS) for own in inflections)
    return is_singular or subject.tag.endswith(".pl")


def verbless_sentence(doubted: Doubted) -> Iterator[Proposal]:
    """*Ruim je kamer eens op*: a strained or long fragment may have a hidden finite verb."""
    root, leaves = doubted.derivation.root, doubted.derivation.leaves
    if not root or root.category.atom.name != "frag" or doubted.forms[-1] not in (".", "!"):
        return
    definite = doubted.lexicon.members("definite")
    is_long = len(leaves) > LONGEST_FRAGMENT or SUBJECT in doubted.tree.roles
    is_suspect = is_long and doubted.forms[0] in definite  # a note leaves out its article too
    has_verb = any(word.is_verb and word.category.atom.name == "s" for word in leaves)
    if definite and not has_verb and (is_suspect or doubted.plain_cost >= STRAINED):
        words = (word for word in leaves if word.tag.startswith(_OPEN))
        yield from islice(_as_verbs(words, doubted, NARROW_MARGIN * is_suspect), MOST_TRIED)


def _as_verbs(nouns: Iterator[Leaf], doubted: Doubted, margin: float) -> Iterator[Proposal]:
    for noun in nouns:
        stand_ins = _verbs_like(noun, doubted)
        if stand_ins and not is_topic_of_telegram(noun, doubted):
            anew = doubted.reading(noun.head, stand_ins)
            yield anew.proposal(partial(is_finite, noun.head), margin)


def _has_determiner(noun: int, tree: Dependencies) -> bool:
    return (noun, "det") in zip(tree.heads, tree.roles, strict=True)


def _verbs_like(noun: Leaf, doubted: Doubted) -> str | None:
    """The set with a verb for the tagger to read, if the noun is spelt as a finite verb."""
    form, model = doubted.forms[noun.head], doubted.model
    lemmas = {model.lemma_of(form, tag) for tag in (PRESENT, PLURAL_PAST)}
    listed = lemmas & doubted.lexicon.members("listed-verb")
    is_listed = any(len(form) <= len(lemma) + MOST_ADDED for lemma in listed)
    if not (is_listed or any(own.startswith("V") for own in model.features.inflections(form))):
        return None
    if noun.head == doubted.scored.words.places[0]:
        return "stand-in-command"
    is_singular = not form.endswith(tuple(doubted.lexicon.members("plural-verb-ending")))
    return "stand-in-verb" if is_singular else "stand-in-plural-verb"


def is_finite(word: int, tree: Dependencies) -> bool:
    """Whether a word is the finite verb of a clause."""
    leaf = tree.leaves[word]
    return leaf is not None and leaf.is_verb and leaf.category.atom.name == "s"
