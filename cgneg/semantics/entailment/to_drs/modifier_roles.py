"""The facts that adverbs, prepositional phrases and adverbial clauses give."""

from cgneg.logic.operators import CLAUSE
from cgneg.logic.queries import is_call
from cgneg.logic.terms import Const, Lam
from cgneg.semantics.entailment.drs import (
    TRUE,
    Box,
    Kind,
    Referent,
    conjunction,
    introducing,
    new_referent,
    stating,
)
from cgneg.semantics.entailment.to_drs import embedded_clauses
from cgneg.semantics.entailment.to_drs.individuals import individual
from cgneg.semantics.entailment.to_drs.sites import Modifier, Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    is_individual,
)


def modifier_facts(host: Referent, at: Site) -> Box:
    """What all the waiting modifiers say of their host."""
    if not at.modifiers:
        return TRUE
    return conjunction(*(role_facts(modifier, host, at) for modifier in at.modifiers))


def role_facts(modifier: Modifier, host: Referent, at: Site) -> Box:
    """What an adverb, a prepositional phrase or a subordinate clause says of its host."""
    words, (head, args) = at.words, modifier
    name, word = words.name(head), words.spelt(head.tokens)
    if head.name == "how" and isinstance(args[0], Lam) and not is_call(args[0].body, CLAUSE):
        return at.afresh().binding(args[0].var, host).draw(args[0].body)
    if args and words.in_set(head, "on-a-day") and words.is_time(args[0]):  # (op) maandag
        found = individual(args[0], at)
        roles = (at.fact(x, Kind.ROLE, (host, found.referent), word) for x in (name, "during"))
        adverbs = [role_facts(Modifier(x, ()), host, at) for x in args if isinstance(x, Const)]
        return conjunction(found.box, at.alike(*map(stating, roles), *adverbs))
    boxes = []
    for term in filter(is_individual, args):
        found = individual(term, at, is_place=bool(word) and words.in_set(head, "place"))
        places = [found.referent]
        if found.referent in at.sheet.wholes and at.is_positive and at.sheet.implies():
            places.append(at.sheet.wholes[found.referent])
        boxes += [found.box, stating(*(at.fact(name, Kind.ROLE, (host, x), word) for x in places))]
    clauses = [term for term in args if not is_individual(term)]
    if clauses or not args:
        state = new_referent()
        kind = Kind.NOUN if words.kind(head) is Kind.NOUN else Kind.QUALITY
        boxes.append(introducing(state, at.fact(name, kind, (state, host), word)))
        boxes += [embedded_clauses.content(head, term, (), state, at) for term in clauses]
    return conjunction(*boxes)
