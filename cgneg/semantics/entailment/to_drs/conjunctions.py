"""Words that join two clauses: *if*, *because*, *instead of*, *as they say*."""

from collections.abc import Sequence

from cgneg.lexicon import shapes
from cgneg.logic.queries import is_call
from cgneg.logic.terms import App, Const, Term
from cgneg.logic.token_sets import TokenSet, union
from cgneg.semantics.entailment.drs import (
    TRUE,
    Box,
    Fact,
    Kind,
    Tense,
    conjunction,
    introducing,
    negation,
    new_referent,
)
from cgneg.semantics.entailment.to_drs import worlds
from cgneg.semantics.entailment.to_drs.fact_names import unspoken_verb
from cgneg.semantics.entailment.to_drs.modifier_roles import role_facts
from cgneg.semantics.entailment.to_drs.predicates import main_predicate
from cgneg.semantics.entailment.to_drs.sites import Modifier, Site
from cgneg.semantics.entailment.to_drs.term_parts import THAT, is_individual, spine
from cgneg.semantics.entailment.to_drs.worlds import Monotonicity
from cgneg.semantics.signatures import PRESUPPOSED, Complement


def subordination(head: Const, subordinate: Term, main: Term, at: Site) -> Box:
    """Draw a main clause with the clause that a conjunction joins to it."""
    words = at.words
    signature = words.signature(head, Complement.CLAUSE)
    if head.name == "if" or (signature and signature.name == "condition"):
        return worlds.conditional(head, subordinate, main, at)
    if words.in_class(head, "replacing"):
        return _instead(head, subordinate, main, at)
    if words.in_class(head, "nonveridical"):  # naar men zegt
        return according_to(head, (subordinate,), main, at)
    is_denied_reason = not at.is_positive and words.in_set(head, "reason-word")  # may be false too
    if signature and signature.if_asserted == PRESUPPOSED and not is_denied_reason:
        at.project(_in_tense_of(main, at.afresh().at_top().embedded()).draw(subordinate))
    if not words.in_set(head, "explaining"):  # a time or a manner, which restricts the event
        return at.waiting(head, subordinate).draw(main)
    return conjunction(at.draw(main), _explanation(head, subordinate, main, at))


def _in_tense_of(main: Term, at: Site) -> Site:
    """The site of a subordinate clause, which may have no finite verb of its own."""
    return at._replace(tense=at.words.verbs.tense(at.words.verbs.of(main), at.tense))


def _instead(word: Const, omitted: Term, main: Term, at: Site) -> Box:
    """Who *leaves instead of paying* leaves, and at that time does not pay."""
    done = at.waiting(word, omitted).draw(main)
    if _embedding_verbs(main, at) & ~at.words.tokens_of(omitted) or not at.is_assumed():
        return done
    undone = _in_tense_of(main, at.negated()).draw(omitted)
    return conjunction(done, negation(undone, at.words.spelt(word.tokens)))


def _embedding_verbs(clause: Term, at: Site) -> TokenSet:
    """The verbs that a clause has over another: who *would walk rather than drive* may drive."""
    calls = (x for x in spine(clause) if isinstance(x, App) and not all(map(is_individual, x.args)))
    return union(at.words.tokens_of(call.head) for call in calls) & at.words.verbs.of(clause)


def _explanation(word: Const, reason: Term, outcome: Term, at: Site) -> Box:
    """The link that a word such as *because* makes between two whole clauses."""
    first, second = new_referent(), new_referent()
    spelt = at.words.spelt(word.tokens)
    link = Fact(at.words.name(word), Kind.ROLE, (first, second), at.world, word=spelt)
    return conjunction(
        Box((first, second), (link,)),
        worlds.content_of(first, lambda site: site.draw(reason), Monotonicity.UPWARD, at.afresh()),
        worlds.content_of(second, lambda site: site.draw(outcome), Monotonicity.UPWARD, at),
    )


def according_to(head: Const, objects: tuple[Term, ...], body: Term, at: Site) -> Box:
    """A clause that holds only by some source, or in some circumstance."""
    event = new_referent()
    source = role_facts(Modifier(head, objects), event, at)
    said = worlds.content_of(event, lambda site: site.draw(body), Monotonicity.UPWARD, at)
    return conjunction(introducing(event), source, said, _saying(head, objects, body, at))


def _saying(word: Const, objects: tuple[Term, ...], body: Term, at: Site) -> Box:
    """What is so *according to* someone, they *say*."""
    is_source = word.tokens and at.words.in_set(word, "according") and len(objects) == 1
    if not is_source or not is_individual(objects[0]) or not (at.is_top and at.sheet.implies()):
        return TRUE
    verb = unspoken_verb(min(at.words.members("plain-saying")), 2)
    site = at.afresh()._replace(fixed_tense=Tense.PAST | Tense.PRESENT)
    return main_predicate(verb, [objects[0], App(shapes.THAT, (body,))], site)


def with_source(verb: Const, args: Sequence[Term], said: Box, at: Site) -> Box:
    """What someone *says* is so *according to* them."""
    words = at.words
    if not words.in_set(verb, "stating-verb") or len(args) != 2 or not is_call(args[1], THAT):
        return said
    if not at.is_top or not at.sheet.implies():
        return said
    source = Const(min(words.members("according"), default="according"), verb.type)
    return conjunction(said, according_to(source, (args[0],), args[1].args[0], at.afresh()))
