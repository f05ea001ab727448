"""Adverbials that a negation does not reach, and one that makes it reach further.

*Hij speelt niet vanwege een blessure* gives the reason why he does not play. *Jan zingt en danst
niet tegelijk* denies that he does both at once, and not that he dances.
"""

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, rewritten, tokens_of
from cgneg.logic.terms import App, Const, Term
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token, union
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.spine import CLAUSES, spine_of, stacked, subject_of

_STORED_NEGATIONS = (op.NOT, op.NO)


def with_adverbials_outside(term: Term, clues: Clues) -> Term:
    """The term in which each adverbial that comments on a negated clause stands over all of it."""

    def in_clause(call: App) -> Term:
        if is_call(call, *CLAUSES):
            return App(call.head, (_hoisted(call.args[0], clues),))
        return call

    return _hoisted(rewritten(term, in_clause), clues)


def _hoisted(clause: Term, clues: Clues) -> Term:
    spine, sets = spine_of(clause), clues.lexicon.members
    outside, inside = list[App](), list[App]()
    for layer in spine.layers:
        is_focus = bool(inside) and is_call(inside[-1], op.NOT_SO)
        name = name_of(layer)
        comments = name in sets("commenting") or (
            name in sets("may-comment") and _stands_apart(layer, clause, clues)
        )
        (outside if comments and not is_focus else inside).append(layer)
    rest = stacked(inside, spine.core)
    if not outside or not _cues(rest):
        return clause
    # In a conjunct, and no clause, the negation takes effect but keeps the scope of the whole.
    return stacked(outside, operator_call(op.CONJUNCT, rest))


def _stands_apart(phrase: App, clause: Term, clues: Clues) -> bool:
    """Whether it comes before the negation or after a comma, or names a person: *volgens mij*.

    *Het ging niet volgens plan* has none of these, and denies just that.
    """
    start = first_token(tokens_of(phrase.head))
    if start < first_token(_cues(clause)) or clues.tokens[start - 1].text == ",":
        return True
    return clues.sort(phrase.args[0]) is Sort.BEING


def _cues(term: Term) -> TokenSet:
    """The tokens of the negations that take effect in this clause."""
    if not isinstance(term, App) or is_call(term, *CLAUSES, op.PHRASE):
        return NO_TOKENS
    own = tokens_of(term.head) if is_call(term, *_STORED_NEGATIONS) else NO_TOKENS
    return own | union(map(_cues, term.args))


def with_joint_verbs(term: Term, clues: Clues) -> Term:
    """The term in which a word such as *tegelijk*, and a negation beside it, cover two verbs."""
    together = clues.lexicon.members("simultaneous")

    def change(call: App) -> Term:
        match call:
            case App(Const("∧"), (App(Const(op.CLAUSE), (first,)), App(Const(op.CLAUSE), (last,)))):
                spine = spine_of(last)
                is_joint = any(name_of(layer) in together for layer in spine.layers)
                is_bare = not spine_of(first).layers
                if is_joint and is_bare and subject_of(first) == subject_of(last):
                    both = (operator_call(op.CONJUNCT, verb) for verb in (first, spine.core))
                    return spine.around(App(call.head, tuple(both)))
        return call

    return rewritten(term, change)
