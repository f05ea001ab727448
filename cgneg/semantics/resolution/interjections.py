"""Words at the edge of a sentence that are no part of what it states, asks or commands.

*Nee, dat hoeft niet, Jan* is nee(addressing(Jan, ¬hoeven(dat))). The parser makes such a word an
adverb, a conjunct or an apposition, so it is found by its place between the commas.
"""

from collections.abc import Iterator
from itertools import groupby

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, operator_call, rewritten, tokens_of
from cgneg.logic.terms import NOT, App, Const, E, T, Term, arrow
from cgneg.logic.token_sets import TokenSet, single, token_set, union
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import CLAUSES, is_layer
from cgneg.text.spelling import fold

ADDRESSING = Const("addressing", arrow(E, T, T))

Words = list[int]


def may_have_interjection(_: set[str], clues: Clues) -> bool:
    """Whether a comma stands near an end of the sentence, or it ends in a word such as *hoor*."""
    tokens = clues.tokens
    if len(tokens) < 4 or clues.tree.leaves[0] is None:  # what opens a quotation stays in it
        return False
    near_ends = (tokens[1].text, tokens[2].text, tokens[-3].text, tokens[-4].text)
    return "," in near_ends or tokens[-2].text in clues.lexicon.members("closing-particle")


def with_interjections_outside(term: Term, clues: Clues) -> Term:
    """The term in which each interjection, and the person who is addressed, stand over the rest."""
    taken = []
    for words in _loose_words(clues):
        rest = _without(term, token_set(words))
        if not tokens_of(rest) & token_set(words):
            term = rest
            taken.append(words)
    if taken and not is_call(term, "question", "command", *CLAUSES):
        term = operator_call(op.CLAUSE, term)
    for words in sorted(taken, reverse=True):
        term = _said_with(words, term, clues)
    return term


def _loose_words(clues: Clues) -> Iterator[Words]:
    """The stretches of such words before and after the rest, if that is a sentence by itself."""
    runs = groupby(range(len(clues.tokens)), lambda word: clues.tree.leaves[word] is not None)
    stretches = [list(words) for is_spoken, words in runs if is_spoken]
    rest = [words for words in stretches if not _is_loose(words, clues)]
    if not any(clues.tag(word).startswith(("VERB", "ADJ", "ADV")) for x in rest for word in x):
        return
    yield from (words for words in stretches if not rest[0] <= words <= rest[-1])
    if clues.is_form(rest[-1][-1], "closing-particle") and not _is_verb(rest[-1][-1], clues):
        yield rest[-1][-1:]


def _is_verb(word: int, clues: Clues) -> bool:
    leaf = clues.tree.leaves[word]
    return leaf is not None and leaf.is_verb


def _is_loose(words: Words, clues: Clues) -> bool:
    person = _person(words, clues)
    if all(clues.is_form(word, "address") for word in person):
        return True
    is_name = all(clues.tag(word) == "PROPN" or clues.is_form(word, "address") for word in person)
    return is_name and _is_dialogue(clues)


def _person(words: Words, clues: Clues) -> Words:
    """What follows the interjections of a stretch: the name of *hé Jan*."""
    named = (at for at, word in enumerate(words) if not clues.is_form(word, "interjection"))
    return words[next(named, len(words)) :]


def _is_dialogue(clues: Clues) -> bool:
    """Whether the sentence commands, or names its speaker or hearer. Else a name is no address."""
    leaves = filter(None, clues.tree.leaves)
    return any(x.category.atom.has("imp") or clues.is_form(x.head, "interlocutor") for x in leaves)


def _without(term: Term, words: TokenSet) -> Term:
    """The term without the adverb, conjunct or apposition that has just these words."""

    def is_theirs(*parts: Term) -> bool:
        return not union(map(tokens_of, parts)) & ~words

    def change(call: App) -> Term:
        if is_call(call, "∧", op.SUCH) and not tokens_of(call.head):
            first, last = call.args
            if is_theirs(last):
                return first
            return last if is_theirs(first) and is_call(call, "∧") else call
        is_adverb = is_layer(call) and (tokens_of(call.head) or tokens_of(call.args[0])) & words
        return call.args[-1] if is_adverb and is_theirs(call.head, *call.args[:-1]) else call

    return rewritten(term, change)


def _said_with(words: Words, said: Term, clues: Clues) -> Term:
    person = _person(words, clues)
    if person:
        texts = (clues.tokens[word].text for word in person)
        name = "_".join(x if clues.tag(person[-1]) == "PROPN" else fold(x) for x in texts)
        said = App(ADDRESSING, (Const(name, E, token_set(person)), said))
    for word in reversed(words[: len(words) - len(person)]):
        said = App(Const(fold(clues.tokens[word].text), NOT.type, single(word)), (said,))
    return said
