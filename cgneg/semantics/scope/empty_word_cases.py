"""What the walk of discharge does with a word that adds no predicate."""

from collections.abc import Sequence

from cgneg.logic.queries import head_of, name_of
from cgneg.logic.terms import (
    App,
    Const,
    Lam,
    Term,
)
from cgneg.logic.token_sets import TokenSet
from cgneg.semantics.scope.domains import (
    Domain,
)
from cgneg.semantics.scope.walk import Walk
from cgneg.semantics.spine import modifies_sentence


def auxiliary(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """An auxiliary is a verb of its clause, and leaves only its tokens in the term."""
    walk.note(head, domain)
    return _anchored(walk.over(args[0], domain), head.tokens, walk.words.verbs)


def expletive(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """An expletive is a word of its clause, and leaves nothing in the term."""
    word, body = args
    if type(word) is not Const:
        # The parser took a phrase with content for an expletive, and it must not be lost.
        return walk.over(App(Const("with", head.type), (word, body)), domain)
    domain.tokens |= word.tokens
    return walk.over(body, domain)


def _anchored(term: Term, tokens: TokenSet, verbs: TokenSet) -> Term:
    """The term with an auxiliary's tokens added to its first verb, or its main predicate."""
    head = head_of(term)
    if head is None or type(term) is not App:
        return term
    last = term.args[-1]
    if name_of(term) in ("∧", "∨") and head.tokens:
        return App(head, tuple(_anchored(side, tokens, verbs) for side in term.args))
    if name_of(term) in ("∃", "∀") and type(last) is Lam and type(last.body) is App:
        restrictor, body = last.body.args[0], _anchored(last.body.args[-1], tokens, verbs)
        return App(head, (Lam(last.var, App(last.body.head, (restrictor, body))),))
    if modifies_sentence(head.type) and not head.tokens & verbs:
        return App(head, (*term.args[:-1], _anchored(last, tokens, verbs)))
    return App(head._replace(tokens=head.tokens | tokens), term.args)
