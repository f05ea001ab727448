"""What *instead of* leaves undone, spelt out as a clause.

*Jan drinks tea instead of coffee* is restated as *Jan drinks tea instead of Jan drinking coffee*.
"""

from collections.abc import Iterator
from typing import TypeGuard

from cgneg.logic.queries import is_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import AND, App, Const, Lam, Term, Var
from cgneg.logic.token_sets import first_token, last_token
from cgneg.semantics.entailment.to_drs.term_parts import (
    THAT,
    first_argument,
    is_individual,
    is_negated,
    is_unsaid,
    restrictor_of,
    spine,
    without_clause_mark,
)
from cgneg.semantics.entailment.to_drs.vocabulary import Vocabulary


def with_replacements_spelt_out(reading: Term, words: Vocabulary) -> Term:
    """The reading in which each *instead of* joins two clauses, where the second can be told."""
    if not words.tokens_in("replacing"):
        return reading

    def change(call: App) -> Term:
        match call:
            case App(Const("∃") as some, (Lam(var, App(Const("∧") as both, (noun, scope))),)):
                for layer in (x for x in spine(scope) if _is_replacing(x, words)):
                    if layer.args[0] == var and (undone := _for_phrase(layer, reading, words)):
                        bound = App(some, (Lam(var, App(both, (noun, undone))),))
                        return replaced(scope, layer, _joined(layer, bound, layer.args[-1]))
            case App(_, (omitted, done)) if _is_replacing(call, words):
                if undone := _undone(call, omitted, reading, words):
                    return _joined(call, undone, done)
            case App(Const() as preposition, (place, App(_, (done,)) as word)):
                if _is_replacing(word, words) and _follows(preposition, word):
                    rivals = [x for x in spine(done) if is_call(x, preposition.name)]
                    if rivals and not is_negated(done):
                        undone = replaced(done, rivals[0].args[0], place)
                        return _joined(word, undone, done)
        return call

    return rewritten(reading, change)


def _is_replacing(term: Term, words: Vocabulary) -> TypeGuard[App]:
    return (
        isinstance(term, App)
        and isinstance(term.head, Const)
        and words.in_class(term.head, "replacing")
    )


def _follows(preposition: Const, word: App) -> bool:
    return first_token(preposition.tokens) == last_token(tokens_of(word.head)) + 1


def _joined(word: App, undone: Term, done: Term) -> App:
    assert isinstance(word.head, Const)
    return App(word.head._replace(type=AND.type), (undone, done))


def _undone(word: App, omitted: Term, reading: Term, words: Vocabulary) -> Term | None:
    """The clause for a gerund, a name or a description. An indefinite waits for its quantifier."""
    if is_call(omitted, THAT):
        clause, doer = without_clause_mark(omitted.args[0]), first_argument(word.args[-1])
        subject = first_argument(clause)
        if doer is None or subject is None or is_unsaid(doer):
            return None
        return replaced(clause, subject, doer) if is_unsaid(subject) else clause
    if is_individual(omitted) and not isinstance(omitted, Var):
        return _for_phrase(word, reading, words)
    return None


def _for_phrase(word: App, reading: Term, words: Vocabulary) -> Term | None:
    """The clause under the word, with the phrase after the word in the place of its parallel.

    That is a phrase of the same sort: the one just before the word, or else the only one.
    """
    omitted, done = word.args[0], word.args[-1]
    if len(word.args) != 2 or is_negated(done):
        return None

    def end_of(phrase: Term) -> int:
        return last_token(tokens_of(restrictor_of(phrase, reading) or phrase))

    phrases = list(dict.fromkeys(_participants(done)))
    alike = [x for x in phrases if words.is_being(x) == words.is_being(omitted)]
    before = [x for x in alike if end_of(x) + 1 == first_token(tokens_of(word.head))]
    parallels = before or alike
    return replaced(done, parallels[0], omitted) if len(parallels) == 1 else None


def _participants(clause: Term) -> Iterator[Term]:
    for part in spine(clause):
        if isinstance(part, App):
            yield from (x for x in part.args if is_individual(x) and not is_unsaid(x))
