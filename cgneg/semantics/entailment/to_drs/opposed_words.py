"""Words that are another word with a negation: to *deny* is to *say that not*."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.queries import is_call, replaced
from cgneg.logic.terms import NOT, App, Const, Lam, Term
from cgneg.semantics.entailment.drs import Box, conjunction, negation
from cgneg.semantics.entailment.knowledge import PHRASE
from cgneg.semantics.entailment.to_drs.fact_names import unspoken_verb
from cgneg.semantics.entailment.to_drs.predicates import main_predicate
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import THAT, is_formula
from cgneg.semantics.entailment.to_drs.worlds import under_operator


def as_opposite(head: Const, args: Sequence[Term], at: Site) -> Box | None:
    """Draw a word by means of its opposite, if the lexicon gives it one in this use."""
    if not args or head.name not in _opposed_words(at.words.sentence.lexicon):
        return None
    if at.words.tokens_in("tested-for"):
        for positive in partners(head, "opposite-result", at):
            wordings = [
                at.negated().draw(App(positive, tuple(args))),
                *_findings(head, args[0], at),
            ]
            return conjunction(*(negation(box, at.words.written(head)) for box in wordings))
    if is_formula(args[-1]):
        return None
    if at.words.in_set(head, "takes-against") and (box := _against(head, args, at)) is not None:
        return box
    site = at._replace(auxiliaries=at.auxiliaries | head.tokens)
    sayings, rivals = list(_sayings(head, args, site)), list(_rivals(head, args, site))
    if not sayings and not rivals:
        return None
    return conjunction(at.alike(main_predicate(head, args, at), *sayings), *rivals)


@lru_cache(16)
def _opposed_words(lexicon: Lexicon) -> frozenset[str]:
    pairs = (_pairs(lexicon.members(name)) for name in ("opposite-result", "says-not", "rules-out"))
    return lexicon.members("takes-against").union(*pairs)


def _against(verb: Const, args: Sequence[Term], at: Site) -> Box | None:
    """Who *decides against* going decides not to go."""
    for modifier in at.modifiers:
        is_against = at.words.in_set(modifier.head, "against") and modifier.args
        if is_against and (denied := _denied(modifier.args[0])):
            others = tuple(x for x in at.modifiers if x is not modifier)
            return main_predicate(verb, [*args, denied], at._replace(modifiers=others))
    return None


def _findings(result: Const, test: Term, at: Site) -> Iterator[Box]:
    """That a test *shows* what it is for, which one that is *negative for* it does not."""
    site = at.negated()._replace(modifiers=(), auxiliaries=at.auxiliaries | result.tokens)
    sought = (x.args for x in at.modifiers if at.words.in_class(x.head, "tested-for"))
    for objects, name in product(sought, sorted(at.words.members("test-shows"))):
        if at.is_assumed():
            yield main_predicate(unspoken_verb(name, 2), [test, *objects], site)


def _sayings(head: Const, args: Sequence[Term], at: Site) -> Iterator[Box]:
    """Who *denies* that he stole *says* that he did not."""
    for verb in partners(head, "says-not", at):
        if denied := _denied(args[-1]):
            yield main_predicate(unspoken_verb(verb.name, len(args)), [*args[:-1], denied], at)


def _rivals(head: Const, args: Sequence[Term], at: Site) -> Iterator[Box]:
    """Who *refuses* to sign is not *willing* to."""
    for verb in partners(head, "rules-out", at):
        if at.is_assumed():
            rival = _as_said(verb, args, at.negated())
            yield negation(rival, at.words.written(head))


def _as_said(verb: Const, args: Sequence[Term], at: Site) -> Box:
    """A verb as the term would have it: one such as *willen* stands over its whole clause."""
    unspoken = unspoken_verb(verb.name, len(args))
    match args:
        case subject, Lam(var, body) if at.words.in_set(verb, "raising"):
            clause = replaced(body, var, subject)
            return under_operator(App(unspoken, (clause,)), lambda site: site.draw(clause), at)
    return main_predicate(unspoken, args, at)


def partners(head: Const, set_name: str, at: Site) -> Iterator[Const]:
    """The words that a set of pairs such as `deny+say` puts in the place of this one."""
    others = _pairs(at.words.members(set_name)).get(head.name, ())
    return (head._replace(name=other) for other in others)


@lru_cache(16)
def _pairs(members: frozenset[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for word, _, other in (pair.partition(PHRASE) for pair in sorted(members)):
        found[word].append(other)
    return dict(found)


def _denied(complement: Term) -> Term | None:
    if isinstance(complement, Lam):
        return Lam(complement.var, App(NOT, (complement.body,)))
    if is_call(complement, THAT):
        return App(complement.head, (App(NOT, complement.args),))
    return None
