"""Words that date a clause: *still*, *again*, *now*, *formerly* and *will*."""

from cgneg.logic.queries import head_of
from cgneg.logic.terms import App, Const, Term
from cgneg.logic.token_sets import NO_TOKENS, TokenSet
from cgneg.semantics.entailment.drs import (
    Box,
    Fact,
    Kind,
    Tense,
    conjunction,
    negation,
    stating,
)
from cgneg.semantics.entailment.to_drs import aspect, worlds
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    is_negated,
    spine,
)
from cgneg.semantics.signatures import DENIED, Complement


def of_time(head: Const, body: Term, at: Site) -> Box | None:
    """Draw *still*, *again*, *formerly* and *will*, if the word is one of those."""
    words = at.words
    if words.in_set(head, "continuing"):
        is_never = words.speaks_of_occasions and not at.is_positive
        if words.tokens_in("afterwards") and is_past(words.verbs.of(body), at):
            return at.draw(body)  # *daarna nog* and *daarna niet meer* have their own time
        if is_negated(body) or (at.is_positive and _is_opposite(body, at)):
            return aspect.not_yet(lambda site: site.draw(body), at)
        if is_never and is_past(words.verbs.of(body), at):  # who *rookte nooit meer* did smoke
            return with_remark("from then on", body, at)
        lasting = words.tokens_in("lasting") & words.tokens_of(body)
        if lasting and not at.is_positive and not is_past(words.verbs.of(body), at):
            at.sheet.note(f"it has lasted: {words.key(body)}")  # rookt sinds mei niet meer
            at = at.settling(lasting)
        return aspect.still(lambda site: site.draw(body), at)
    if words.in_class(head, "not-yet"):
        return _yet_to(head, body, at)
    if words.in_set(head, "repeating"):
        if words.tokens_in("afterwards") and not at.is_positive:  # never skied again after that
            return at.draw(body)
        return with_remark("once more", body, at)
    if words.in_class(head, "earlier"):
        return aspect.earlier(body, at)
    signature = words.signature(head, Complement.CLAUSE)
    if not signature or signature.name != "future" or words.in_class(head, "nonveridical"):
        return None
    if is_past(head.tokens, at):  # who was going to leave may never do so
        return worlds.under_operator(App(head, (body,)), lambda site: site.draw(body), at)
    return at._replace(tense=Tense.FUTURE, auxiliaries=NO_TOKENS).draw(body)


def _is_opposite(clause: Term, at: Site) -> bool:
    """Whether a predicate is the negation of another: *still awake* is *not yet asleep*."""
    *_, predicate = spine(clause)
    word = head_of(predicate)
    return word is not None and bool(at.words.knowledge.denied_by(word.name))


def _yet_to(word: Const, body: Term, at: Site) -> Box:
    """Who *has yet to reply* has not replied yet."""
    site = at.settling(at.words.tokens_in("not-yet")).negated()._replace(fixed_tense=Tense.PAST)
    return aspect.not_yet(lambda _: negation(site.draw(body), at.words.written(word)), at)


def is_now(head: Const, body: Term, at: Site) -> bool:
    """Whether a word for the present moment dates a state, which has that time anyway."""
    words = at.words
    if not words.in_class(head, "now") or words.tokens_in("upcoming"):
        return False
    verbs = words.verbs.of(body)
    is_state = not verbs & ~words.verbs.auxiliaries
    return is_state and words.verbs.tense(verbs, at.tense) is Tense.PRESENT


def is_past(verbs: TokenSet, at: Site) -> bool:
    return at.words.verbs.tense(at.auxiliaries | verbs, at.tense) is Tense.PAST


def is_denial(clause: Term, at: Site) -> bool:
    """Whether a clause is negated, or has a verb that denies its infinitive, such as *fail*."""
    if is_negated(clause):
        return True
    *_, predicate = spine(clause)
    verb = head_of(predicate)
    signature = verb and at.words.signature(verb, Complement.INFINITIVE, Complement.CLAUSE)
    return bool(signature and signature.if_asserted == DENIED)


def with_remark(remark: str, body: Term, at: Site) -> Box:
    """The clause and something more, which is not known: a negation may deny just that."""
    return conjunction(at.draw(body), stating(Fact(remark, Kind.LOGICAL, (at.world, at.world))))
