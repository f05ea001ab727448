"""The reading of a sentence without some of its modifiers, which is that of a shorter one."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from cgneg.logic.queries import name_of, tokens_of
from cgneg.logic.terms import (
    App,
    Const,
    Lam,
    Term,
    Var,
)
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    contains,
    members,
    moved,
    token_range,
    union,
)
from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.entailment.to_drs.term_parts import (
    BINDERS,
    is_formula,
    modified,
    restrictor_and_scope,
    variables,
)
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token, is_word

MODIFIER_ROLES = frozenset({"mod", "extra", "punct"})


class SharedReading(NamedTuple):
    """A term, with its `@clause` marks, and the sentence whose tokens it remembers."""

    sentence: TaggedSentence
    term: Term
    left_out: TokenSet = NO_TOKENS  # the words of that sentence that the term does without


def pruned(longer: SharedReading, shorter: Sequence[Token]) -> SharedReading | None:
    """The longer sentence's reading without the modifiers that are all that the shorter lacks."""
    extra = _extra_tokens(shorter, longer.sentence.tokens)
    if not extra or not _are_modifiers(extra, longer.sentence):
        return None
    is_degree = extra & union(longer.sentence.in_class("grading"))  # half as old
    if is_degree or _make_a_neighbour_idle(extra, longer.sentence):
        return None
    term = _without(longer.term, extra, frozenset())
    if term is None or variables(term) or tokens_of(term) != tokens_of(longer.term) & ~extra:
        return None
    return SharedReading(longer.sentence, term, extra)


def _extra_tokens(shorter: Sequence[Token], longer: Sequence[Token]) -> TokenSet:
    """The tokens to take out of the longer sentence to leave the shorter one, if that can be."""
    few, many = ([fold(token.text) for token in tokens] for tokens in (shorter, longer))
    if len(few) >= len(many) or not set(filter(is_word, few)) <= set(many):
        return NO_TOKENS
    extra = NO_TOKENS
    for change, _, _, start, end in SequenceMatcher(None, few, many, autojunk=False).get_opcodes():
        if change == "insert":
            extra |= token_range(start, end)
        elif change != "equal":
            return NO_TOKENS
    return extra


def _are_modifiers(tokens: TokenSet, sentence: TaggedSentence) -> bool:
    """Whether these tokens are whole phrases, each of which modifies a word that stays."""
    heads, roles = sentence.tree.heads, sentence.tree.roles
    for index, head in enumerate(heads):
        is_under = head != ROOT and contains(tokens, head)
        if is_under and not contains(tokens, index) and roles[index] != "punct":
            return False
    tops = (i for i in members(tokens) if heads[i] == ROOT or not contains(tokens, heads[i]))
    return all(roles[index] in MODIFIER_ROLES for index in tops)


def _make_a_neighbour_idle(tokens: TokenSet, sentence: TaggedSentence) -> bool:
    """Whether these tokens are why the word beside them adds nothing: *nog* before *altijd*."""
    neighbours = (moved(tokens, 1) | moved(tokens, -1)) & ~tokens
    idle = members(neighbours & union(sentence.in_class("idle")))
    return any(leaf and leaf.entry.sole for leaf in (sentence.tree.leaves[i] for i in idle))


def _is_gone(terms: Sequence[Term], tokens: TokenSet, gone: frozenset[Var]) -> bool:
    """Whether these terms have something that is taken out, and no word that stays."""
    own = union(map(tokens_of, terms))
    return not own & ~tokens and (bool(own) or any(gone & variables(term) for term in terms))


def _without(term: Term, tokens: TokenSet, gone: frozenset[Var]) -> Term | None:
    """What is left of a term. `gone` has the variables whose noun phrases are taken out."""
    if isinstance(term, Lam):
        body = _without(term.body, tokens, gone)
        return None if body is None else Lam(term.var, body)
    if not isinstance(term, App):
        return term
    if is_formula(term) and _is_gone([term], tokens, gone):
        return None
    match term:
        case App(Const(name) as binder, (Lam(var, body),)) if name in BINDERS:
            restrictor, scope = restrictor_and_scope(binder, body)
            if restrictor is not None and _is_gone([restrictor], tokens, gone):
                return _without(body if name == "∃" else scope, tokens, gone | {var})
        case App(head, (*others, _)) if (inner := modified(term)) is not None:
            if _is_gone([head, *others], tokens, gone):
                return _without(inner, tokens, gone)
    args = [_without(argument, tokens, gone) for argument in term.args]
    left = tuple(argument for argument in args if argument is not None)
    if len(left) == len(args):
        return App(term.head, left)
    return left[0] if len(left) == 1 and name_of(term) == "∧" else None
