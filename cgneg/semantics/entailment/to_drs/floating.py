"""Phrases that the term has in place, but whose meaning takes scope over their clause.

They are lists of individuals (*Jan and Marie*), individuals with an amount (*only Jan*, *most of
the students*) and adverbs of amount (*seldom*). Each takes scope in the order of speaking: under
the negations and quantifiers before it, and over those after it.
"""

from collections.abc import Iterator
from itertools import chain

from cgneg.logic.operators import CLAUSE
from cgneg.logic.queries import is_call, tokens_of
from cgneg.logic.terms import App, Const, E, Lam, Term, fresh
from cgneg.logic.token_sets import TokenSet, first_token
from cgneg.semantics.entailment import counts
from cgneg.semantics.entailment.drs import (
    OCCASION,
    TRUE,
    Box,
    Fact,
    Kind,
    Referent,
    conjunction,
    disjunction,
    equality,
    introducing,
    negation,
    new_referent,
)
from cgneg.semantics.entailment.to_drs import amounts, exclusives, noun_phrases, worlds
from cgneg.semantics.entailment.to_drs.amounts import ANY, Amount
from cgneg.semantics.entailment.to_drs.individuals import individual
from cgneg.semantics.entailment.to_drs.quantifiers import Phrase
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    BINDERS,
    LISTS,
    is_formula,
    is_individual,
    modified,
    replaced_where,
    spine,
    variables,
    without_clause_mark,
)

# *Not Tom and Mary* may mean neither of them, so it does not follow from *not Tom*.
DENIED_LIST = "it denies a list"
Floating = dict[TokenSet, Term | Amount]  # each by its tokens


def floated(term: Term, at: Site) -> Box | None:
    """Draw the term under the first phrase that takes scope here, if there is one."""
    if not isinstance(term, App):
        return None
    found = _floating_in(term, at)
    for tokens in sorted(found, key=first_token):
        phrase = found[tokens]
        if _is_outscoped(term, tokens, phrase, at):
            continue
        if isinstance(phrase, Amount):
            return _how_often(phrase, term, at)
        if is_call(phrase, *LISTS) and tokens not in at.words.amounts.of_phrases:
            return _distributed(phrase, term, at)
        return _raised(phrase, at.words.amounts.of_phrases[tokens], term, at)
    return None


def _floating_in(term: Term, at: Site) -> Floating:
    """The floating phrases of a clause. In a coordination, those that all its parts share."""
    if not isinstance(term, App) or not isinstance(term.head, Const):
        return {}
    if not at.words.tokens_of(term) & at.words.floating:
        return {}
    if term.head.name in ("∧", "∨"):
        first, *others = (_floating_in(without_clause_mark(part), at) for part in term.args)
        return {key: x for key, x in first.items() if all(key in other for other in others)}
    inner = modified(term)
    found = {} if inner is None or is_call(inner, CLAUSE) else _floating_in(inner, at)
    found.update(_own_floating(term, at))
    return found


def _own_floating(term: App, at: Site) -> Iterator[tuple[TokenSet, Term | Amount]]:
    """The floating phrases among the head and the arguments of one application."""
    words, head, args = at.words, term.head, term.args
    if not isinstance(head, Const):
        return
    for adverb in words.amounts.adverbs:
        if head.tokens & adverb.tokens & ~at.settled and head.name != "¬":
            yield adverb.tokens, adverb
    if words.in_class(head, "exception"):
        return
    for argument in args:
        if isinstance(argument, App | Const) and is_individual(argument):
            tokens = words.tokens_of(argument)
            is_counted = tokens in words.amounts.of_phrases and not tokens & at.settled
            if is_counted or is_call(argument, *LISTS):
                yield tokens, argument


def _is_outscoped(term: App, tokens: TokenSet, phrase: Term | Amount, at: Site) -> bool:
    """Whether an operator in the term, above the phrase, keeps its scope over it."""
    if not isinstance(phrase, Amount) and not variables(phrase) <= at.bound.keys():
        return True
    for part in spine(term):
        if not isinstance(part, App) or modified(part) is None:
            break
        if tokens in dict(_own_floating(part, at)):
            break
        if _stands_over(part, tokens, phrase, at):
            return True
    return False


def _stands_over(operator: App, tokens: TokenSet, phrase: Term | Amount, at: Site) -> bool:
    is_adverb = isinstance(phrase, Amount)
    if is_call(operator, "¬"):
        cue = tokens_of(operator.head)
        is_joint = _is_before(cue, at.words.tokens_in("jointly"))  # komen niet allebei
        return _is_before(cue, tokens) or (not is_adverb and bool(is_joint or cue & tokens))
    if is_call(operator, *BINDERS):
        return _is_before(amounts.phrase_tokens(operator), tokens)
    if is_call(operator, CLAUSE) or sum(map(is_formula, operator.args)) > 1:
        return True
    is_choice = not isinstance(phrase, Amount) and is_call(phrase, "or")
    is_mood = is_call(operator, "question", "command")
    return is_mood or (is_choice and worlds.opens_world(operator, at))


def _is_before(one: TokenSet, other: TokenSet) -> bool:
    return first_token(one) < first_token(other)


def _with_instead(term: Term, phrase: Term, new: Term) -> Term:
    """Put another term in the place of a phrase, and of the copies that coordination made."""
    tokens = tokens_of(phrase)

    def is_copy(part: Term) -> bool:
        is_alike = type(part) is type(phrase) and is_individual(part)
        return part == phrase or (is_alike and bool(tokens) and tokens_of(part) == tokens)

    return replaced_where(term, is_copy, new)


def _distributed(listed: App, term: Term, at: Site) -> Box:
    """*Jan and Marie sleep* is *Jan sleeps and Marie sleeps*."""
    cases = [_with_instead(term, listed, member) for member in listed.args]
    if is_call(listed, "and"):
        if not at.is_positive and at.description is None and not at.restrictions:
            at.sheet.note(DENIED_LIST)
        return conjunction(*map(at.draw, cases), _as_group(listed, term, at))
    return disjunction(*map(at.embedded().draw, cases), cue=at.words.spelt(tokens_of(listed.head)))


def _as_group(listed: App, term: Term, at: Site) -> Box:
    """If Jan and Marie sleep, two people do. The group has the nouns that all its members have."""
    if not at.is_top or any(is_call(member, *LISTS) for member in listed.args):
        return TRUE
    nouns = [_nouns_of(individual(member, at).referent, at) for member in listed.args]
    knowledge = at.words.knowledge
    people = [Fact(name, Kind.NOUN, ("", "")) for name in at.words.members("person")]
    shared = [x for x in chain(people, *nouns) if all(knowledge.giving(own, x) for own in nouns)]
    if not shared or not at.sheet.implies():
        return TRUE
    group, var = new_referent(), fresh(E)
    facts = [Fact(noun.name, Kind.NOUN, (group, group), word=noun.word) for noun in shared]
    size = Fact(str(len(listed.args)), Kind.COUNT, (group, group))
    said = at.embedded().binding(var, group).draw(_with_instead(term, listed, var))
    return conjunction(introducing(group, equality(group, group), size, *facts), said)


def _nouns_of(referent: Referent, at: Site) -> list[Fact]:
    known = conjunction(*at.restrictions, *at.sheet.given, *at.sheet.names.values())
    return [fact for fact in known.facts if fact.kind is Kind.NOUN and fact.args[1] == referent]


def _raised(phrase: Term, amount: Amount, term: Term, at: Site) -> Box:
    """Bind an individual with an amount as a quantifier."""
    match phrase:
        case App(Const(), (Lam(var, restrictor),)) if amount.name != amounts.ONLY:
            raised = Phrase(var, restrictor, _with_instead(term, phrase, var), "")
            return noun_phrases.with_amount(raised, amount, at)
    var = fresh(E)
    scope = _with_instead(term, phrase, var)
    if amount.name == amounts.ONLY:
        return exclusives.only_individual(phrase, var, scope, at.words.spelt(amount.tokens), at)
    return noun_phrases.with_amount(Phrase(var, None, scope, ""), amount, at)


def _how_often(adverb: Amount, term: Term, at: Site) -> Box:
    """An adverb counts occasions as a determiner counts individuals."""
    at, cue = at.settling(adverb.tokens), at.words.spelt(adverb.tokens)
    standard = "degree" if adverb.name in amounts.DEGREES else ""

    def on_some(size: str, site: Site) -> Box:
        occasion = new_referent()
        facts = [Fact(OCCASION, Kind.LOGICAL, (occasion, occasion))]
        count = Fact(size, Kind.COUNT, (occasion, occasion), standard=standard, word=cue)
        if size != ANY:
            facts.append(count)
        if size == counts.MOST and site.is_positive and site.sheet.implies():  # usually is often
            facts.append(count._replace(name=counts.MANY))
        body = site._replace(occasion=occasion).draw(term)
        return conjunction(introducing(occasion, *facts), body)

    boxes = []
    if adverb.reached is not None:
        boxes.append(on_some(adverb.reached, at))
    if adverb.unreached is not None:
        boxes.append(negation(on_some(adverb.unreached, at.negated()), cue))
    return conjunction(*boxes)
