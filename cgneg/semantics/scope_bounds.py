"""Where a scope begins and ends, in words.

A scope is the statement that a cue denies. The term gives the clause or phrase that makes it, but
that may hold words that are no part of the statement: a comment such as *of course*, or an
afterthought. And a clause that gives its time belongs to it as *yesterday* does, although the term
has that clause outside. docs/scope.md lists the sets and classes that say which words these are.
"""

from cgneg.lexicon.patterns import matcher_of
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    contains,
    first_token,
    last_token,
    single,
    token_range,
    union,
)
from cgneg.parsing.dependencies import Dependencies
from cgneg.semantics.resolution.clues import Clues
from cgneg.text.tokens import Token, is_word

COMMENT, CIRCUMSTANCE = "comment", "circumstance"
AFTERTHOUGHT, RESUMING = "afterthought", "resuming"
_CLASSES = COMMENT, AFTERTHOUGHT, RESUMING, CIRCUMSTANCE


def statement(clause: TokenSet, core: TokenSet, clues: Clues) -> TokenSet:
    """The words of the statement in a clause or phrase. `core` has its cue and its predicate."""
    if clues.lexicon.classes.keys().isdisjoint(_CLASSES):
        return clause
    tokens, tree, lexicon = clues
    matcher = matcher_of(lexicon)
    names = [matcher.names(token.text) for token in tokens]
    outside = NO_TOKENS
    for name, words in matcher.in_classes(_CLASSES, names):
        start, follows = first_token(words), first_token(words) > last_token(core)
        if name == COMMENT:
            outside |= words
        elif name == CIRCUMSTANCE:
            is_adjunct = tree.roles[start] in ("mod", "extra")
            if follows and is_adjunct and contains(clause | core, tree.heads[start]):
                clause |= _phrase(start, tree)
        elif follows and (name == AFTERTHOUGHT or _opens_clause(start, tree)):
            outside |= token_range(start, len(tokens))
        elif name == AFTERTHOUGHT and start < first_token(core):
            outside |= token_range(0, start)
    return clause & (core | ~outside)


def host_of_affix(host: TokenSet, word: int, clues: Clues) -> TokenSet:
    """What an affixed word is said of: its noun phrase or clause, without the words joined to it.

    In *a long and uninteresting talk* that is *a talk*.
    """
    tree, first = clues.tree, word
    while tree.roles[first] == "conj":
        first = tree.heads[first]
    joined = (i for i in _dependants(word, tree) if tree.roles[i] in ("conj", "cc"))
    own = _phrase(word, tree) & ~union(_phrase(i, tree) for i in joined)
    host &= (own | ~_phrase(first, tree)) & _between_pauses(clues.tokens, word)
    return statement(host, single(word), clues)


def _opens_clause(conjunction: int, tree: Dependencies) -> bool:
    """Whether a main clause follows a conjunction, with room for a subject before its verb.

    In *or that he left* and *or the man who left*, the verb belongs to another word.
    """
    verb = next((x for x in tree.leaves[conjunction + 1 :] if x and x.is_verb), None)
    if verb is None or verb.category.atom.name != "s" or verb.head == conjunction + 1:
        return False
    is_subordinate = tree.roles[verb.head] in ("body", "wh")
    return not is_subordinate or tree.heads[verb.head] == conjunction


def _between_pauses(tokens: tuple[Token, ...], word: int) -> TokenSet:
    """The tokens up to the punctuation on either side of a word, which sets off the rest."""
    pauses = [token.number for token in tokens if not is_word(token.text)]
    start = max((i for i in pauses if i < word), default=0)
    return token_range(start, min((i for i in pauses if i > word), default=len(tokens)))


def _dependants(word: int, tree: Dependencies) -> list[int]:
    return [i for i, head in enumerate(tree.heads) if head == word]


def _phrase(word: int, tree: Dependencies) -> TokenSet:
    """A word and all that depends on it, without punctuation."""
    phrase, waiting = NO_TOKENS, [word]
    while waiting:
        head = waiting.pop()
        waiting += _dependants(head, tree)
        if tree.leaves[head]:
            phrase |= single(head)
    return phrase
