"""Messages and notes that leave out the copula: *Printer niet beschikbaar*, *Lever niet vergroot*.

The treebank has few, so the tagger takes the noun for a measure, or for a verb that commands.
"""

from collections.abc import Iterator

from cgneg.lexicon.shapes import SUBJECT, VERBAL
from cgneg.logic.categories import Category
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.imperatives import takes_participle
from cgneg.parsing.proposals import Doubted, Proposal, attaches
from cgneg.parsing.surroundings import below
from cgneg.parsing.words import PARTICIPLE, PLURAL_NOUN

_ADJECTIVE = "ADJ"
_STATES = PARTICIPLE, _ADJECTIVE


def missed_telegram(doubted: Doubted) -> Iterator[Proposal]:
    """Propose a noun and what is said of it, where a sentence has no subject."""
    tree = doubted.tree
    if not doubted.lexicon.members("status-ending"):
        return
    first = doubted.derivation.leaves[0]
    if first.is_verb and tree.heads[first.head] == ROOT:
        yield from _noun_as_command(first, doubted)
    else:
        yield from _subject_as_measure(doubted)


def is_topic_of_telegram(noun: Leaf, doubted: Doubted) -> bool:
    """Whether a noun comes before a state that is the whole sentence: *Test niet uitgevoerd*."""
    tree = doubted.tree
    head = tree.heads[noun.head]
    state = tree.leaves[head] if head > noun.head and tree.heads[head] == ROOT else None
    return state is not None and _is_state(state, doubted)


def _subject_as_measure(doubted: Doubted) -> Iterator[Proposal]:
    """*Twee meter lang* has a measure, and *Printer niet beschikbaar* a subject."""
    tree, measures = doubted.tree, doubted.lexicon.members("time-or-measure")
    root = next(word for word in doubted.derivation.leaves if tree.heads[word.head] == ROOT)
    if root.category.atom.name not in ("ap", "adv") or not root.tag.startswith(_STATES):
        return
    for word in doubted.derivation.leaves:
        is_before = word.head < root.head and tree.heads[word.head] == root.head
        is_noun = word.category.atom.name in ("n", "np") and word.tag.startswith(("NOUN", "PROPN"))
        if is_before and is_noun and word.lemma not in measures:
            is_adverb = root.category.atom.name == "adv"
            anew = doubted.offering(root.head, _is_predicate) if is_adverb else doubted
            anew = anew.forcing(word.head, root.head, SUBJECT)
            yield anew.proposal(attaches(word.head, root.head, SUBJECT))


def _noun_as_command(verb: Leaf, doubted: Doubted) -> Iterator[Proposal]:
    """A word that may be a noun is one, if all that follows it is a state."""
    form, sets = doubted.forms[verb.head], doubted.lexicon.members
    singular = doubted.model.lemma_of(form, PLURAL_NOUN)
    nouns = sets("noun"), sets("animate"), sets("inanimate")
    is_plural = singular != form and any(singular in own for own in nouns)
    is_noun = is_plural or any(form in own for own in (*nouns, sets("listed-verb")))
    if verb.lemma in sets("takes-state") or not (is_noun or takes_participle(verb.category)):
        return
    dependents = below(verb.head, doubted.tree)
    states = [word for word in dependents if _is_state(word, doubted)]
    if states and {doubted.tree.roles[word.head] for word in dependents} <= {"mod", "pred", VERBAL}:
        anew = doubted.reading(verb.head, "stand-in-topic")
        yield anew.proposal(lambda tree: _is_under(verb.head, states[0].head, tree))


def _is_predicate(category: Category) -> bool:
    return category.is_atomic and category.atom.name == "ap" and category.atom.has("pred")


def _is_state(word: Leaf, doubted: Doubted) -> bool:
    """Whether a word is a participle, or an adjective that cannot say how something is done."""
    form, sets = doubted.forms[word.head], doubted.lexicon.members
    if word.tag != _ADJECTIVE:
        return word.tag == PARTICIPLE
    verb = doubted.model.lemma_of(form, PARTICIPLE)
    is_participle = verb in sets("listed-verb") and not verb.startswith(form)  # not hard, harden
    return is_participle or form.endswith(tuple(sets("status-ending")))


def _is_under(word: int, head: int, tree: Dependencies) -> bool:
    return tree.heads[word] == head
