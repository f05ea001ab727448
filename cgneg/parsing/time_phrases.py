"""A time that the tagger makes one phrase with its neighbour, though it is said of the verb.

In the middle of a Dutch clause nothing shows where one noun phrase ends and the next begins:
*de accijns op diesel volgend jaar*; *in oktober Zweden*; *het onderzoek voor de zomer*.
"""

from collections.abc import Iterator
from functools import partial

from cgneg.lexicon.shapes import OBJECT
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import Doubted, Proposal, attaches
from cgneg.parsing.surroundings import below, cluster_of

MARGIN = 8.0


def time_inside_noun_phrase(doubted: Doubted) -> Iterator[Proposal]:
    """Propose that a time and the noun that it is joined to are two phrases."""
    sets = doubted.lexicon.members
    if not sets("dating-preposition"):
        return
    times = sets("time")
    for time in [word for word in doubted.derivation.leaves if word.lemma in times]:
        yield from _name_as_object(time, doubted)
        for word, head in _doubtful_arcs(time, doubted):
            if _is_in_middle_field(word, doubted.tree):
                anew = doubted.parting(word, head)
                yield anew.proposal(partial(_hangs_under_verb, word), MARGIN)
                if word == time.head and head < word and is_date(time, doubted):
                    # Parted from one noun, it may only have gone to the next.
                    verbs = [verb.head for verb in cluster_of(word, doubted.tree)]
                    anew = doubted.confining(word, verbs)
                    yield anew.proposal(partial(_hangs_under_verb, word), MARGIN)


def is_date(noun: Leaf, doubted: Doubted) -> bool:
    """Whether a noun is a time with a word such as *vorig* before it."""
    sets = doubted.lexicon.members
    before = doubted.forms[noun.head - 1] if noun.head else ""
    return noun.lemma in sets("time") and before in sets("dating")


def _doubtful_arcs(time: Leaf, doubted: Doubted) -> Iterator[tuple[int, int]]:
    """Each word with its head, where that joins the time to a noun, or makes a date a measure."""
    tree, sets = doubted.tree, doubted.lexicon.members
    word, head = time.head, tree.heads[time.head]
    if tree.roles[word] in ("mod", "app") and head < word and _is_thing(head, doubted):
        yield word, head
    is_measure = tree.roles[word] == "mod" and head > word and not _hangs_under_clause(word, tree)
    if is_measure and any(doubted.forms[own.head] in sets("dating") for own in below(word, tree)):
        yield word, head  # vorig jaar minder cocaïne
    is_dated = tree.roles[word] == "pobj" and doubted.forms[head] in sets("dating-preposition")
    if is_dated and _is_thing(tree.heads[head], doubted):
        yield head, tree.heads[head]


def _name_as_object(time: Leaf, doubted: Doubted) -> Iterator[Proposal]:
    """*Bezoekt in mei Zweden*: a name is no apposition to a time, but the object after it."""
    tree, name = doubted.tree, time.head + 1
    if name == len(tree.heads) or tree.heads[name] != time.head or not _is_thing(name, doubted):
        return
    verb, is_name = (
        tree.heads[tree.heads[time.head]],
        doubted.scored.words.tokens[name].text.istitle(),
    )
    if tree.roles[time.head] == "pobj" and verb != ROOT and is_name:
        anew = doubted.forcing(name, verb, OBJECT).forbidding(name, lambda own: not own.is_atomic)
        yield anew.proposal(attaches(name, verb, OBJECT))


def _is_thing(word: int, doubted: Doubted) -> bool:
    """Whether this is a noun or a name, and no time or measure."""
    leaf = doubted.tree.leaves[word] if word != ROOT else None
    if leaf is None or not leaf.tag.startswith(("NOUN", "PROPN")):
        return False
    return leaf.lemma not in doubted.lexicon.members("time-or-measure")


def _is_in_middle_field(word: int, tree: Dependencies) -> bool:
    """Before the finite verb of a main clause there is room for one phrase only."""
    verb = tree.leaves[tree.clause_of(word)]
    if verb is None or not verb.is_verb:
        return False
    return verb.head < word or verb.category.atom.has("sub")


def _hangs_under_clause(word: int, tree: Dependencies) -> bool:
    head = tree.leaves[tree.heads[word]]
    return head is not None and head.is_verb


def _hangs_under_verb(word: int, tree: Dependencies) -> bool:
    head = tree.leaves[tree.heads[word]]
    return head is not None and (head.is_verb or head.category.atom.name == "ap")
