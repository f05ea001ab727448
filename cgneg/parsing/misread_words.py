"""Nouns, names, infinitives and articles that the tagger puts in another class."""

from collections.abc import Iterator
from functools import partial

from cgneg.lexicon.shapes import SUBJECT, VERBAL
from cgneg.logic.categories import Category
from cgneg.parsing.dependencies import FLAT, Dependencies
from cgneg.parsing.proposals import NARROW_MARGIN, Doubted, Proposal, attaches
from cgneg.parsing.surroundings import below, is_common_noun
from cgneg.parsing.words import NAME, PARTICIPLE, PLURAL_NOUN


def plural_as_name(doubted: Doubted) -> Iterator[Proposal]:
    """*Deskundigen twijfelen*: the capital of a sentence's first word makes no name of a plural."""
    first, tree = doubted.derivation.leaves[0], doubted.tree
    if first.tag != NAME or tree.roles[first.head] != SUBJECT or below(first.head, tree):
        return
    form, verb = doubted.forms[first.head], tree.leaves[tree.heads[first.head]]
    if not (
        verb
        and doubted.forms[verb.head].endswith(tuple(doubted.lexicon.members("plural-verb-ending")))
    ):
        return
    if form.isalpha() and doubted.model.lemma_of(form, PLURAL_NOUN) != form:
        anew = doubted.reading(first.head, "stand-in-plural-noun")
        yield anew.proposal(partial(_has_noun_at, first.head), NARROW_MARGIN)


def name_as_noun(doubted: Doubted) -> Iterator[Proposal]:
    """*Fleur en Daan komen*: an opening given name is a whole noun phrase, and no noun or verb."""
    first, sets = doubted.derivation.leaves[0], doubted.lexicon.members
    form = doubted.forms[first.head]
    is_noun = first.tag == NAME and is_common_noun(first)
    is_verb = first.is_verb and form not in sets("name-or-word")
    if form in sets("given-name") and (is_noun or is_verb):
        anew = doubted.reading(first.head, "stand-in-name")
        yield anew.proposal(partial(_has_name_at, first.head), NARROW_MARGIN)


def _has_name_at(word: int, tree: Dependencies) -> bool:
    leaf = tree.leaves[word]
    return leaf is not None and leaf.category.atom.name == "np"


def noun_as_infinitive(doubted: Doubted) -> Iterator[Proposal]:
    """*Gooien dertig kilo eten weg*: a bare infinitive is no adverbial, so it is a noun there."""
    tree = doubted.tree
    for word in doubted.derivation.leaves:
        if word.tag != "VERB.inf" or tree.roles[word.head] != "mod" or not word.is_verb:
            continue
        head, before = tree.leaves[tree.heads[word.head]], tree.leaves[word.head - 1]
        sets = doubted.lexicon.members
        if before and is_common_noun(before) and before.lemma not in sets("time-or-measure"):
            continue  # that noun may be its object: houdt van talen leren
        if head and head.is_verb and head.lemma not in sets("raising"):
            anew = doubted.reading(word.head, "stand-in-noun")
            yield anew.proposal(partial(_has_noun_at, word.head), 0.0)


def noun_as_denied_act(doubted: Doubted) -> Iterator[Proposal]:
    """*Niet betalen is strafbaar* negates an infinitive, and *Niet betaalde facturen* does not."""
    tree, sets = doubted.tree, doubted.lexicon.members
    for cue in [word for word in doubted.derivation.leaves if word.entry.untrained]:
        act = tree.leaves[tree.heads[cue.head]]
        is_plain = doubted.forms[cue.head] in sets("plain-cue")
        if not (act and is_plain and _negates_act(cue.category)):
            continue
        following = tree.leaves[cue.head + 1]
        has_attribute = following and following.tag == PARTICIPLE and not following.is_verb
        is_infinitive = doubted.forms[act.head] in sets("listed-verb") or act.tag == "VERB.inf"
        if has_attribute:
            anew = doubted.forbidding(cue.head, lambda category: category.atom.name != "ap")
            anew = anew.freeing(cue.head, cue.head + 1, ["mod"])
            yield anew.proposal(attaches(cue.head, cue.head + 1, "mod"))
        elif not (is_infinitive or act.is_verb):
            anew = doubted.forbidding(cue.head, _negates_act)
            yield anew.proposal(partial(_has_noun_at, act.head))


def _negates_act(cue: Category) -> bool:
    taken = [slot.category.atom.name for slot in cue.right]
    return cue.atom.name == "np" and taken in (["n"], ["vp"])


def noun_as_verb(doubted: Doubted) -> Iterator[Proposal]:
    """*Hebben genoeg slaapplekken*: *hebben* takes an infinitive only if that has a verb itself."""
    tree, sets = doubted.tree, doubted.lexicon.members
    for word in doubted.derivation.leaves:
        is_bare = word.category.is_atomic and word.category.atom.has("inf")
        is_had = is_bare and doubted.forms[tree.heads[word.head]] in sets("having")
        if is_had and word.lemma not in sets("listed-verb"):
            anew = doubted.reading(word.head, "stand-in-plural-noun")
            yield anew.proposal(partial(_has_noun_at, word.head), NARROW_MARGIN)


def _has_noun_at(word: int, tree: Dependencies) -> bool:
    leaf = tree.leaves[word]
    return leaf is not None and is_common_noun(leaf)


def infinitive_as_noun(doubted: Doubted) -> Iterator[Proposal]:
    """*Did not manage to land*: after a verb that takes an infinitive, *to* is no preposition."""
    sets, tree = doubted.lexicon.members, doubted.tree
    if not sets("stand-in-infinitive"):
        return
    for verb, marker, word in zip(tree.leaves, doubted.forms[1:], tree.leaves[2:], strict=False):
        is_asked_for = verb and not is_common_noun(verb) and verb.lemma in sets("subject-control")
        if is_asked_for and marker in sets("infinitive-marker") and word and is_common_noun(word):
            anew = doubted.reading(word.head, "stand-in-infinitive")
            yield anew.proposal(attaches(word.head, word.head - 1, VERBAL), NARROW_MARGIN)


def article_in_phrase(doubted: Doubted) -> Iterator[Proposal]:
    """*Op de markt*: a fixed phrase does not end in an article whose noun stands outside it."""
    tree = doubted.tree
    articles = doubted.lexicon.members("only-article")
    for word, role in enumerate(tree.roles[:-1]):
        is_last = role == FLAT and tree.roles[word + 1] != FLAT
        if is_last and doubted.forms[word] in articles and tree.heads[word] < word:
            anew = doubted.forbidding(word, lambda category: category.atom.name == "X")
            yield anew.proposal(partial(_is_determiner, word), NARROW_MARGIN)


def _is_determiner(word: int, tree: Dependencies) -> bool:
    return tree.roles[word] == "det"
