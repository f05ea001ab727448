"""What a noun without a determiner may be: a name, an act, a kind, or a topic."""

from cgneg.lexicon.shapes import BEING, SOMEONE, THAT
from cgneg.logic.queries import head_of, is_call, replaced
from cgneg.logic.terms import AND, EXISTS, NOT, App, Const, E, Lam, Term, Var
from cgneg.logic.token_sets import contains, first_token, moved, single, token_range
from cgneg.semantics.entailment.drs import (
    Referent,
    Tense,
)
from cgneg.semantics.entailment.to_drs.individuals import (
    description_of,
    individual,
    mention,
)
from cgneg.semantics.entailment.to_drs.quantifiers import (
    Phrase,
    is_predicate,
)
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    first_argument,
    is_negated,
    is_unsaid,
    spine,
)
from cgneg.semantics.entailment.to_drs.worlds import modal_of


def as_infinitive(binder: Const, restrictor: Term | None, at: Site) -> Term | None:
    """A bare infinitive that was parsed as a noun, as the clause that it may also be parsed as."""
    match restrictor:
        case App(Const() as verb, (Var(),)) if verb.tokens and not binder.tokens:
            if not verb.tokens & ~at.words.tagged("VERB.inf", "VERB.ger"):
                return App(THAT, (App(verb, (SOMEONE,)),))
    return None


def is_subject(phrase: Phrase, at: Site) -> bool:
    """Whether a phrase is its clause's first argument, or what a passive rule is about."""
    if at.description is not None:
        return False
    *_, predicate = spine(phrase.scope)
    match predicate:
        case App(Const() as verb, (agent, patient)) if is_unsaid(agent) and modal_of(verb, at):
            return patient == phrase.var
    return first_argument(phrase.scope) == phrase.var


def as_name(phrase: Phrase, as_subject: bool, at: Site) -> Referent | None:
    """A singular noun that stands alone with a capital is a name: *Oma slaapt*.

    The first word has a capital anyway, and counts only if it is the subject.
    """
    tags = ("NOUN", "PROPN") if as_subject else ("NOUN",)  # *speaks French* has kinds of French
    match phrase.restrictor:
        case App(Const() as noun, (_,)):
            if not noun.tokens & at.words.tagged(*tags) and not at.words.in_set(
                noun, "body-of-people"
            ):
                return None
            is_first = noun.tokens == single(0)
            has_capital = as_subject if is_first else at.words.spelt(noun.tokens).istitle()
            if not (
                has_capital or at.words.in_set(noun, "title", "body-of-people")
            ) or is_predicate(phrase, at):
                return None
            referent = individual(noun._replace(type=E), at).referent
            is_noun = description_of(phrase.var, phrase.restrictor, referent, at.at_top())
            at.sheet.given.append(is_noun)
            mention(phrase.var, phrase.restrictor, referent, at)
            return referent
    return None


def lacks_its_article(binder: Const, phrase: Phrase, at: Site) -> bool:
    """Whether a bare noun is a definite one in a note, as in *Wijzigingen niet opgeslagen*."""
    if binder.tokens or phrase.restrictor is None or _is_counted(phrase, at):
        return False
    verbs = at.words.verbs
    tokens, own = at.words.tokens_of(phrase.restrictor), verbs.of(phrase.scope)
    if own and not own & ~verbs.participles:
        return True
    is_singular = tokens & at.words.tagged("NOUN") and not tokens & at.words.tagged("NOUN.pl")
    opens = not moved(single(first_token(tokens)), -1) & ~at.words.breaks
    return bool(is_singular) and opens and first_argument(phrase.scope) == phrase.var


def is_denied_topic(binder: Const, phrase: Phrase, at: Site) -> bool:
    """Whether an indefinite stands before a negation that is about all of its kind.

    *Vlees eet Jan niet* says that he eats no meat, and not that there is some that he leaves.
    *Wapens werden niet gevonden* says that none were.
    """
    if binder.name != "∃" or at.description or phrase.restrictor is None:
        return False
    determiner = binder.tokens & ~at.words.sentence.marked("<of-a-kind>")
    article = at.words.spelt(determiner).lower()  # with its accents: *één* counts
    if article and article not in at.words.members("singular-article"):
        return False
    if is_subject(phrase, at) or first_argument(phrase.scope) is None:
        return False
    is_passive = is_unsaid(first_argument(phrase.scope) or SOMEONE)
    if is_passive and (article or not at.words.verbs.is_finite(phrase.scope)):
        return False
    tokens = at.words.tokens_of(phrase.restrictor) | binder.tokens
    is_fronted = contains(tokens | at.words.tagged("ADP"), 0)
    names_kind = tokens & at.words.sentence.marked("<of-a-kind>")
    is_mass = not article and not is_passive and not at.words.is_plural(phrase.restrictor)
    return bool(is_fronted or names_kind or is_mass) and not _is_counted(phrase, at)


def _is_counted(phrase: Phrase, at: Site) -> bool:
    tokens = at.words.tokens_of(phrase.restrictor or phrase.var)
    if nouns := tokens & at.words.nouns:  # a phrase after the noun has determiners of its own
        tokens &= token_range(0, first_token(nouns))
    tokens &= ~at.words.sentence.marked("<of-a-kind>")
    return bool(tokens & at.words.tagged("NUM", "DET", "PRON"))


def is_kind(phrase: Phrase, at: Site) -> bool:
    """Whether a subject with no determiner names a kind, as in *happiness cannot be bought*."""
    *_, predicate = spine(phrase.scope)
    is_denial = is_call(phrase.scope, "¬") and not is_call(predicate, "being")
    return is_denial and not _is_counted(phrase, at)


def is_habit(scope: Term, at: Site) -> bool:
    """*Dogs bark* is about dogs in general, and *dogs barked* about some."""
    if at.sheet.same_situation:
        return False
    verbs = at.words.verbs.of(scope)
    is_ongoing = verbs & at.words.tagged("VERB.ger")
    *_, predicate = spine(scope)
    is_rule = bool((head := head_of(predicate)) and modal_of(head, at))  # zijn niet toegestaan
    return at.words.verbs.tense(verbs, at.tense, is_rule) is not Tense.PAST and not is_ongoing


def as_existence(phrase: Phrase, at: Site) -> Term | None:
    """*Fever is absent* as *there is no fever*. *Pages are absent* may be about some only."""
    words = at.words
    *_, predicate = spine(phrase.scope)
    head = head_of(predicate)
    if head is None or phrase.restrictor is None or not words.in_set(head, "inexistent"):
        return None
    if words.tokens_of(phrase.restrictor) & words.tagged("NOUN.pl") or _is_counted(phrase, at):
        return None
    if (
        words.is_being(phrase.var)
        or is_negated(phrase.scope)
        or predicate != App(head, (phrase.var,))
    ):
        return None
    is_there = replaced(
        phrase.scope, predicate, App(BEING._replace(tokens=head.tokens), (phrase.var,))
    )
    exists = App(
        EXISTS._replace(tokens=head.tokens),
        (Lam(phrase.var, App(AND, (phrase.restrictor, is_there))),),
    )
    return App(NOT._replace(tokens=head.tokens), (exists,))
