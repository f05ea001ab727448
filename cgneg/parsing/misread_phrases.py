"""Noun phrases that the tagger cuts short, stretches too far, or takes for a verb."""

from collections.abc import Callable, Iterator

from cgneg.lexicon.shapes import VERBAL
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import NARROW_MARGIN, Doubted, Proposal, attaches, has_role
from cgneg.parsing.subjects import OBJECT, SUBJECT
from cgneg.parsing.surroundings import below, cluster_of, whole_verb
from cgneg.parsing.tagger.lemmatiser import tails
from cgneg.parsing.valency import TWO_OBJECTS
from cgneg.parsing.words import StandIn

MERGED = 7.0  # what it may cost to part two nouns
_SHORTEST_WITH_REMNANT = 5  # words


def remnant_as_verb(doubted: Doubted) -> Iterator[Proposal]:
    """*…, maar broccoli wel*: a word that is no known verb gives no command there."""
    forms, sets = doubted.forms, doubted.lexicon.members
    if len(doubted.derivation.leaves) < _SHORTEST_WITH_REMNANT or not sets("stand-in-noun"):
        return
    *_, before, word, last = doubted.derivation.leaves
    if not word.is_verb or forms[before.head] not in sets("remnant-start"):
        return
    is_polarity = any(forms[last.head] in sets(name) for name in ("polarity-particle", "plain-cue"))
    if is_polarity and word.category.atom.has("imp") and word.lemma not in sets("listed-verb"):
        anew = doubted.reading(word.head, "stand-in-noun")
        yield anew.proposal(
            lambda tree: not any(leaf.is_verb for leaf in tree.leaves[word.head :] if leaf)
        )


def split_demonstrative(doubted: Doubted) -> Iterator[Proposal]:
    """*Zo moeilijk was dat tentamen niet*: after a predicative, *dat* belongs to the next noun."""
    tree, sets = doubted.tree, doubted.lexicon.members
    if doubted.forms[0] not in sets("opening-degree") or SUBJECT not in tree.roles[:-1]:
        return
    word = tree.roles.index(SUBJECT)
    adjective, noun = tree.leaves[1], tree.leaves[word + 1]
    if not (adjective and noun and doubted.forms[word] in sets("demonstrative")):
        return
    is_predicative = adjective.tag.startswith("ADJ") and adjective.lemma not in sets("scoping")
    if is_predicative and noun.category.atom.name == "n" and tree.roles[noun.head] == "pred":
        anew = doubted.reading(noun.head, "stand-in-neuter-noun").forcing(word, noun.head, "det")
        anew = anew.forcing(noun.head, tree.heads[word], SUBJECT)
        yield anew.proposal(attaches(word, noun.head, "det"))


def dative_as_possessor(doubted: Doubted) -> Iterator[Proposal]:
    """*Wat staat die jas je goed*: a possessive never follows its noun."""
    tree, sets = doubted.tree, doubted.lexicon.members
    for word, form in enumerate(doubted.forms):
        if form in sets("generic-subject") and (tree.heads[word], tree.roles[word]) == (
            word - 1,
            "mod",
        ):
            noun = tree.leaves[word - 1]
            if noun and noun.tag.startswith("NOUN"):
                anew = doubted.reading(word, "stand-in-object").parting(word, noun.head)
                yield anew.proposal(_is_apart_from(word, noun.head), NARROW_MARGIN)


def two_phrases_as_one(doubted: Doubted) -> Iterator[Proposal]:
    """*Adviseert omwonenden ramen te sluiten*: only a noun like *glas* has a bare noun after it."""
    tree = doubted.tree
    for second in doubted.derivation.leaves if doubted.lexicon.members("stand-in-thing") else ():
        if tree.roles[second.head] not in ("mod", "app") or not second.tag.startswith("NOUN"):
            continue
        first = tree.leaves[tree.heads[second.head]]
        if first and _are_merged(first, second, doubted):
            anew = doubted.parting(second.head, first.head).parting(first.head, second.head)
            yield anew.proposal(has_role(second.head, SUBJECT, OBJECT), MERGED)
            yield from _as_object(second, first, doubted)


def _are_merged(first: Leaf, second: Leaf, doubted: Doubted) -> bool:
    """Whether a noun follows another without punctuation, and neither is a measure."""
    if first.head > second.head or not first.tag.startswith("NOUN"):
        return False
    is_time = second.lemma in doubted.lexicon.members("time-or-measure")
    has_no_pause = all(doubted.tree.leaves[first.head : second.head])
    return has_no_pause and not (is_time or _is_measure(first, doubted))


def _as_object(noun: Leaf, head: Leaf, doubted: Doubted) -> Iterator[Proposal]:
    """Tag the sentence again with a pronoun, if the verb has room for another object."""
    tree, verb = doubted.tree, cluster_of(noun.head, doubted.tree)[-1]
    objects = [word for word in below(verb.head, tree) if tree.roles[word.head] == OBJECT]
    has_room = not objects or whole_verb(verb, tree) in doubted.lexicon.members(TWO_OBJECTS)
    if verb.is_verb and has_room and tree.roles[head.head] != "pred":
        start = min([word.head for word in below(noun.head, tree)] + [noun.head])
        text = min(doubted.lexicon.members("stand-in-thing"))
        phrase = StandIn(range(start, noun.head + 1), noun.head, text)
        anew = doubted._replace(scored=doubted.scorer.with_stand_in(doubted.scored, phrase))
        anew = anew.parting(noun.head, head.head)
        yield anew.proposal(has_role(noun.head, OBJECT), NARROW_MARGIN)


def adverb_under_noun(doubted: Doubted) -> Iterator[Proposal]:
    """*Handhaaft het verbod op barbecues nauwelijks*: such an adverb is said of a clause."""
    tree, adverbs = doubted.tree, doubted.lexicon.members("clause-adverb")
    for word in [i for i, form in enumerate(doubted.forms) if form in adverbs]:
        noun = tree.leaves[tree.heads[word]]
        if noun and noun.head < word and noun.category.atom.name in ("n", "np"):
            verbs = cluster_of(word, tree)
            if verbs and verbs[0].is_verb and verbs[0].head < noun.head:
                heads = [verb.head for verb in verbs]
                yield doubted.confining(word, heads).proposal(
                    _is_apart_from(word, noun.head), MERGED
                )


def _is_apart_from(word: int, head: int) -> Callable[[Dependencies], bool]:
    return lambda tree: tree.heads[word] != head


def _is_measure(noun: Leaf, doubted: Doubted) -> bool:
    sets, names = doubted.lexicon.members, ("measure-noun", "time-or-measure", "collective")
    return any(not sets(name).isdisjoint([noun.lemma, *tails(noun.lemma)]) for name in names)


def denied_object_set_off(doubted: Doubted) -> Iterator[Proposal]:
    """*De kwaliteit telt, niet de prijs*: after a comma and *niet* comes no object of the verb."""
    tree, forms = doubted.tree, doubted.forms
    for cue in (i for i in range(1, len(forms)) if forms[i - 1] == ","):
        noun = tree.heads[cue]
        if forms[cue] not in doubted.lexicon.members("plain-cue") or noun < cue:
            continue
        if tree.roles[noun] == OBJECT and tree.heads[noun] < cue:
            yield doubted.barring(noun, OBJECT).proposal(_lacks_role(noun, OBJECT))


def _lacks_role(word: int, role: str) -> Callable[[Dependencies], bool]:
    return lambda tree: tree.roles[word] != role


def object_before_inversion(doubted: Doubted) -> Iterator[Proposal]:
    """*Not a word did he say*: an auxiliary has no object, so the first phrase is the verb's."""
    tree, sets = doubted.tree, doubted.lexicon.members
    auxiliary = tree.heads.index(ROOT)
    opens_with_cue = doubted.forms[0] in sets("inverting-cue")
    if not opens_with_cue or doubted.forms[auxiliary] not in sets("inversion"):
        return
    by_role = {tree.roles[word.head]: word.head for word in below(auxiliary, tree)}
    if {SUBJECT, OBJECT, VERBAL} <= by_role.keys():
        first = StandIn(range(auxiliary), by_role[SUBJECT], min(sets("stand-in-what")).capitalize())
        anew = doubted._replace(scored=doubted.scorer.with_stand_in(doubted.scored, first))
        yield anew.proposal(attaches(by_role[OBJECT], auxiliary, SUBJECT))
