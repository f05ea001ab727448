"""Words that are another word with a negation: to *deny* is to *say that not*."""

from collections.abc import Iterator, Sequence

from cgneg.logic.queries import is_call
from cgneg.logic.terms import NOT, App, Const, Lam, Term
from cgneg.logic.token_sets import NO_TOKENS
from cgneg.semantics.entailment.drs import Box, negation
from cgneg.semantics.entailment.knowledge import PHRASE
from cgneg.semantics.entailment.to_drs.predicates import main_predicate
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import THAT


def as_opposite(head: Const, args: Sequence[Term], at: Site) -> Box | None:
    """Draw a word by means of its opposite, if the lexicon gives it one in this use."""
    if not args:
        return None
    if at.words.tokens_in("tested-for"):
        for positive in _partners(head, "opposite-result", at):
            return negation(at.negated().draw(App(positive, tuple(args))), at.words.written(head))
    if (verbs := list(_partners(head, "says-not", at))) and (denied := _denied(args[-1])):
        site = at._replace(auxiliaries=at.auxiliaries | head.tokens)
        unsaid = (verb._replace(tokens=NO_TOKENS) for verb in verbs)  # so without its signature
        sayings = (main_predicate(verb, [*args[:-1], denied], site) for verb in unsaid)
        return at.alike(main_predicate(head, args, at), *sayings)
    return None


def _partners(head: Const, set_name: str, at: Site) -> Iterator[Const]:
    """The words that a set of pairs such as `deny+say` puts in the place of this one."""
    pairs = (pair.partition(PHRASE) for pair in sorted(at.words.members(set_name)))
    return (head._replace(name=other) for word, _, other in pairs if word == head.name)


def _denied(complement: Term) -> Term | None:
    if isinstance(complement, Lam):
        return Lam(complement.var, App(NOT, (complement.body,)))
    if is_call(complement, THAT):
        return App(complement.head, (App(NOT, complement.args),))
    return None
