"""Words that get a class which the lexicon does not allow them, mostly because they are rare."""

from collections.abc import Iterator
from functools import partial

from cgneg.parsing import valency
from cgneg.parsing.dependencies import Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.hidden_verbs import is_finite
from cgneg.parsing.proposals import Doubted, Proposal


def impossible_class(doubted: Doubted) -> Iterator[Proposal]:
    """*Wie te laat indient* has a finite verb, and *te heet* no infinitive."""
    endings = tuple(doubted.lexicon.members("infinitive-end"))
    if not endings:
        return
    known = doubted.model.features.rows
    for word in doubted.derivation.leaves:
        form = doubted.forms[word.head]
        if word.is_verb and word.category.atom.has("inf") and not form.endswith(endings):
            anew = doubted.reading(word.head, "stand-in-adjective")
            yield anew.proposal(partial(_is_no_verb, word.head))
        elif form not in known and form.isalpha() and not word.entry.words:
            yield from _as_finite_verb(word, doubted)


def _as_finite_verb(word: Leaf, doubted: Doubted) -> Iterator[Proposal]:
    form, model, sets = doubted.forms[word.head], doubted.model, doubted.lexicon.members
    if word.category.atom.name != "ap" or not form.endswith(tuple(sets("third-person-ending"))):
        return
    is_adjective = any(own.startswith("ADJ") for own in model.features.inflections(form))
    if not is_adjective and model.lemma_of(form, "VERB.pres") in sets(valency.LISTED):
        anew = doubted.reading(word.head, "stand-in-verb")
        yield anew.proposal(partial(is_finite, word.head), 0.0)


def _is_no_verb(word: int, tree: Dependencies) -> bool:
    leaf = tree.leaves[word]
    return leaf is not None and not leaf.is_verb
