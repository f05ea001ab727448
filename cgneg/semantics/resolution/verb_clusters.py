"""Adverbials before a cluster of verbs. The parser gives them to the first, which may be a modal.

In *dat hij met de trein wil reizen* he travels by train, and does not want by train.
"""

from cgneg.logic import operators as op
from cgneg.logic.queries import head_of, is_call, name_of, rewritten, tokens_of
from cgneg.logic.terms import NOT, App, Const, E, Term, type_of
from cgneg.logic.token_sets import first_token
from cgneg.parsing.dependencies import dependents_of
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.spine import is_layer, spine_of, stacked

_OF_THE_CLAUSE = ("scoping", "commenting", "may-comment", "preceding", "time", "of-modal")


def may_have_adverbial(names: set[str], clues: Clues) -> bool:
    """Whether a word may stand over a modal, or one has an adjective or a preposition below it."""
    sets = clues.lexicon.members
    if not (names.isdisjoint(sets("over-modal")) and names.isdisjoint(sets("agent"))):
        return True
    modals, tree = sets("cluster-modal"), clues.tree
    verbs = [leaf.head for leaf in tree.leaves if leaf and leaf.lemma in modals]
    verbs += [verb - 1 for verb in verbs if tree.heads[verb] == verb - 1]  # the te of te kunnen
    words = (word for verb in verbs for word in dependents_of(verb, tree.heads) if word)
    return any(clues.tag(word).startswith(("ADJ", "ADP")) for word in words)


def with_adverbials_under_modals(term: Term, clues: Clues) -> Term:
    """The term in which each manner, place or means is said of the verb under a modal."""
    sets = clues.lexicon.members

    def change(call: App) -> Term:
        if name_of(call) in sets("cluster-modal") and len(call.args) == 1:
            return _with_grounds_over(call, clues)
        match call.args[-1]:
            case App(Const(name, NOT.type) as modal, (said,)) if name in sets("cluster-modal"):
                advises = name in sets("advising-modal") and name_of(call) in sets("advising")
                sinks = is_layer(call) and (_is_of_event(call, clues) or _grades(call, said, clues))
                if sinks and not advises:
                    return App(modal, (change(App(call.head, (*call.args[:-1], said))),))
        return call

    return rewritten(term, change)


def _with_grounds_over(modal: App, clues: Clues) -> Term:
    """*Moet volgens de politie dicht* and *moet door de storm dicht* tell who or what says so."""
    spine = spine_of(modal)
    if any(is_call(layer, op.NOT_SO) for layer in spine.layers):
        return modal
    grounds = [layer for layer in spine.layers if _is_over_modal(layer, clues)]
    if not grounds:
        return modal
    return stacked([*grounds, *(x for x in spine.layers if x not in grounds)], spine.core)


def _is_over_modal(layer: App, clues: Clues) -> bool:
    if name_of(layer) not in clues.lexicon.members("over-modal"):
        return clues.is_cause(layer)
    return len(layer.args) == 1 or not clues.is_in(clues.head_word(layer.args[0]), "procedure")


def _is_of_event(adverbial: App, clues: Clues) -> bool:
    """Whether it is an adjective or a prepositional phrase that neither dates nor comments."""
    head = head_of(adverbial)
    word = first_token(head.tokens) if head else -1
    if not head or word <= 0 or any(head.name in clues.lexicon.members(x) for x in _OF_THE_CLAUSE):
        return False
    if len(adverbial.args) == 1:
        return clues.tag(word).startswith("ADJ")
    its_object = adverbial.args[0]
    if clues.tag(word) != "ADP" or type_of(its_object) != E or is_call(its_object, op.WHICH):
        return False
    if clues.has_pair(adverbial, "comment-phrase") or not tokens_of(its_object):
        return False
    is_bare = is_call(its_object, op.SOME) and first_token(tokens_of(its_object.head)) < 0
    return is_bare or clues.sort(its_object) is not Sort.TIME


def _grades(adverbial: App, said: Term, clues: Clues) -> bool:
    """Whether it is a word of degree, such as the *zo* of *zo snel*, whose adjective has sunk."""
    word, adjective = first_token(tokens_of(adverbial.head)), head_of(said)
    if word < 0 or adjective is None or len(adverbial.args) > 1:
        return False
    return clues.tree.heads[word] == word + 1 == first_token(adjective.tokens) and is_layer(said)
