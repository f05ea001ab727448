"""Gapping that the tagger missed: in *Zij drinkt thee en hij koffie* there is no "hij koffie".

The treebank has few such clauses, so the tagger makes one phrase of what is left of the second.
"""

from collections.abc import Iterator
from functools import partial

from cgneg.lexicon.cues import cue_words
from cgneg.logic.categories import Category
from cgneg.parsing.dependencies import FLAT, ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import Doubted, Proposal, attaches
from cgneg.parsing.rules import CONJUNCT, COORDINATOR
from cgneg.parsing.words import NAME

REMNANT = "remnant"  # the role of a later phrase in a gapped clause, under its first
GLUE = "glue"  # the role of a clause that only a comma joins to another
REMNANT_MARGIN = 25.0  # the words leave little doubt, and the tagger is often far off


def missed_gapping(doubted: Doubted) -> Iterator[Proposal]:
    """Propose a gapped clause where a coordinator has a new subject after it, and no verb."""
    tree = doubted.tree
    if COORDINATOR not in tree.roles or REMNANT in tree.roles:
        return
    coordinator = max(i for i, role in enumerate(tree.roles) if role == COORDINATOR)
    later = [leaf for leaf in doubted.derivation.leaves if leaf.head > coordinator]
    if len(later) < 2 or any(word.is_verb for word in later):
        return
    subject = next((word for word in later if tree.roles[word.head] != "det"), later[0])
    verb = _last_finite_verb(doubted.derivation.leaves)
    start = subject.head + 1
    has_particle = not doubted.lexicon.members("focusing").isdisjoint(doubted.forms[start:][:1])
    phrase = _phrase_at(start + 1 if has_particle else start, tree)
    if verb is None or phrase is None or not _is_new_subject(subject, phrase, verb, doubted):
        return
    anew = (
        doubted.forbidding(coordinator, lambda category: not _takes_remnant(category))
        .forbidding(phrase.head, _is_phrase_of_noun)
        .forcing(coordinator, subject.head, COORDINATOR)
        .forcing(subject.head, verb.head, CONJUNCT)
        .forcing(phrase.head, subject.head, REMNANT)
    )
    if has_particle:
        anew = anew.forcing(start, phrase.head, "mod")
    yield anew.proposal(attaches(phrase.head, subject.head, REMNANT))


def missed_remnant(doubted: Doubted) -> Iterator[Proposal]:
    """*Utrecht krijgt wel geld, Zwolle en Assen niet*: a clause that ends against the one before.

    One half has a negation and the other *wel*, and the second has no verb.
    """
    forms, sets = doubted.forms, doubted.lexicon.members
    last = doubted.derivation.leaves[-1]
    if "," not in forms[: last.head - 1] or is_polarity_of_remnant(last.category):
        return
    comma = max(i for i, form in enumerate(forms[: last.head - 1]) if form == ",")
    polarities = sets("affirming"), cue_words(doubted.lexicon)
    if not any(
        forms[last.head] in own and not other.isdisjoint(forms[:comma])
        for own, other in (polarities, polarities[::-1])
    ):
        return
    first = [word for word in doubted.derivation.leaves if word.head < comma]
    second = [word for word in doubted.derivation.leaves if word.head > comma]
    verb = _last_finite_verb(tuple(first))
    if not verb or any(word.is_verb for word in second) or forms[last.head - 1] == ",":
        return
    anew, own = doubted.writing(last.head, is_polarity_of_remnant), [x.head for x in second]
    for word in second:
        anew = anew.confining(word.head, [*own, verb.head]).freeing(word.head, verb.head, [GLUE])
        anew = anew.forbidding(word.head, _takes_remnant)
    for word in second[:-1]:
        anew = anew.freeing(last.head, word.head, ["mod"])
    anew = anew.forbidding(own[0], _is_phrase_of_noun)
    yield anew.proposal(partial(_has_remnant_at, last.head), REMNANT_MARGIN)


def _is_phrase_of_noun(category: Category) -> bool:
    return category.atom.name == "pp"


def is_polarity_of_remnant(category: Category) -> bool:
    """Whether this is the category of the *niet* in *maar Marie niet*."""
    return category.atom.name == "frag" and bool(category.left)


def _has_remnant_at(word: int, tree: Dependencies) -> bool:
    leaf = tree.leaves[word]
    return leaf is not None and is_polarity_of_remnant(leaf.category)


def _last_finite_verb(leaves: tuple[Leaf, ...]) -> Leaf | None:
    finite = (word for word in reversed(leaves) if word.is_verb and word.category.atom.name == "s")
    return next(finite, None)


def _phrase_at(start: int, tree: Dependencies) -> Leaf | None:
    """The head of the phrase that starts at a token, unless that continues a name."""
    head = start
    following = tree.leaves[head] if head < len(tree.leaves) else None
    if following is None:
        return None
    if tree.roles[head] == FLAT:  # de leraar de ring
        last = tree.leaves[head + 1] if head + 1 < len(tree.leaves) else None
        return last if following.tag == "DET" and last and last.tag.startswith("NOUN") else None
    while tree.heads[head] != ROOT and tree.heads[head] >= start:
        head = tree.heads[head]
    return tree.leaves[head]


def _is_new_subject(word: Leaf, phrase: Leaf, verb: Leaf, doubted: Doubted) -> bool:
    """Whether a word is a pronoun that can only be a subject, or names a being as the subject does.

    The latter must have a noun phrase after it, or the preposition that the first clause has too.
    """
    tree, forms, sets = doubted.tree, doubted.forms, doubted.lexicon.members
    if forms[word.head] in sets("nominative"):
        return phrase.category.atom.name in ("n", "np") or phrase.tag == "ADP"
    subjects = (
        leaf
        for leaf in doubted.derivation.leaves
        if (tree.heads[leaf.head], tree.roles[leaf.head]) == (verb.head, "su")
    )
    if not (_is_being(word, doubted) and any(_is_being(leaf, doubted) for leaf in subjects)):
        return False
    if forms[word.head - 1] in sets("indefinite-opening"):
        return False  # opent een kantoor in Gent en een fabriek in Luik
    conjunct = tree.leaves[tree.heads[word.head]]
    has_article = forms[word.head + 1] in sets("plain-article")
    if word.tag != NAME and not has_article and conjunct and _is_being(conjunct, doubted):
        return False  # de vader van Jan en de moeder van Piet
    may_modify = word.tag.lower() in sets("modifying-tag") and phrase.head == word.head + 1
    if may_modify and forms[word.head] not in sets("given-name"):
        return False  # sells hardware and Microsoft software
    if phrase.tag == "ADP":
        return forms[phrase.head] in forms[verb.head : word.head]
    if phrase.category.atom.name == "np" and phrase.category.atom.has("neg"):
        return True  # en Marloes niets
    return phrase.tag.startswith("NOUN") and (word.tag == NAME or phrase.head > word.head + 1)


def _is_being(word: Leaf, doubted: Doubted) -> bool:
    return word.tag == NAME or word.lemma in doubted.lexicon.members("animate")


def _takes_remnant(coordinator: Category) -> bool:
    wanted = [slot.category.atom.name for slot in coordinator.right]
    return coordinator.atom.name == "s" and wanted == ["frag"]
