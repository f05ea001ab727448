"""Words that stand over a clause: adverbs, prepositions, auxiliaries and modals."""

from cgneg.logic.queries import head_of, is_call, replaced, tokens_of
from cgneg.logic.terms import NOT, PROPERTY, App, Const, Lam, Term, Var
from cgneg.semantics.entailment.drs import (
    ACTUAL,
    TRUE,
    Box,
    Kind,
    conjunction,
    introducing,
    negation,
    new_referent,
)
from cgneg.semantics.entailment.to_drs import amounts, aspect, worlds
from cgneg.semantics.entailment.to_drs.conjunctions import according_to, subordination, with_source
from cgneg.semantics.entailment.to_drs.derived_words import by_its_verb
from cgneg.semantics.entailment.to_drs.embedded_clauses import implied
from cgneg.semantics.entailment.to_drs.exceeding import comparison
from cgneg.semantics.entailment.to_drs.having import having_or_lacking
from cgneg.semantics.entailment.to_drs.individuals import description_of, individual
from cgneg.semantics.entailment.to_drs.modifier_roles import role_facts
from cgneg.semantics.entailment.to_drs.opposed_words import as_opposite, partners
from cgneg.semantics.entailment.to_drs.predicates import main_predicate, plain_noun
from cgneg.semantics.entailment.to_drs.sites import Modifier, Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    BINDERS,
    THAT,
    first_argument,
    is_formula,
    is_negated,
    spine,
    variables,
)
from cgneg.semantics.entailment.to_drs.time_adverbs import (
    is_denial,
    is_now,
    is_past,
    of_time,
    with_remark,
)
from cgneg.semantics.entailment.to_drs.worlds import Modal
from cgneg.semantics.resolution.exclamations import EXCLAMATION
from cgneg.semantics.resolution.interjections import ADDRESSING
from cgneg.semantics.signatures import Complement
from cgneg.semantics.spine import is_predication
from cgneg.text.spelling import fold

_COMMENTS = ("scoping", "explaining", "commenting", "may-comment")  # sets of the lexicon


def predication(head: Const, args: tuple[Term, ...], at: Site) -> Box:
    """Draw a constant that is no connective, with its arguments."""
    is_settled = bool(head.tokens) and not head.tokens & ~at.settled
    is_silent = is_settled or at.words.is_idle(head)
    if not is_silent and (noun := plain_noun(head, args, at)) is not None:
        return noun
    if (box := as_opposite(head, args, at)) is not None:
        return box
    if not args or not is_formula(args[-1]):
        if is_silent and not (len(args) == 2 and at.words.in_set(head, "of")):
            return TRUE
        box = having_or_lacking(head, args, at) or by_its_verb(head, args, at)
        return with_source(head, args, main_predicate(head, args, at), at) if box is None else box
    *others, body = args
    is_silent = is_silent or is_now(head, body, at) or _repeats_a_list(head, body, at)
    if at.words.in_class(head, "until-now"):
        aspect.note_already(at)
    if is_silent and not (others and _is_time(head, others[0], at)):
        return conjunction(at.draw(body), *(_whole(term, body, at) for term in others))
    if head.name in (ADDRESSING.name, EXCLAMATION):
        return at.draw(body)
    if not others:
        return _adverb(head, body, at)
    if at.words.in_set(head, "until-word"):
        _grant_outcome(body, at)
    if is_formula(others[0]):
        return subordination(head, others[0], body, at)
    return _preposition(head, tuple(others), body, at)


def _grant_outcome(clause: Term, at: Site) -> None:
    """Who *did not arrive until ten* did arrive."""
    if not at.is_positive and not at.restrictions and at.world == ACTUAL and at.sheet.implies():
        at.project(at.at_top().embedded().draw(clause))


def _repeats_a_list(head: Const, body: Term, at: Site) -> bool:
    """Whether this is the *both* of *Tom and Mary both came*, which the list says already."""
    if not at.words.in_class(head, "each-member") or (subject := first_argument(body)) is None:
        return False
    return bool(at.words.tokens_of(subject) & at.words.floating)


def _whole(term: Term, part: Term, at: Site) -> Box:
    """In *more than half of the dogs*, the dogs are inside an argument of the amount's words."""
    member = first_argument(part)
    match term:
        case App(Const("ι"), (Lam(var, body),)) if isinstance(member, Var) and at.description:
            return description_of(var, body, individual(member, at).referent, at)
    return TRUE


def _adverb(head: Const, body: Term, at: Site) -> Box:
    """A word whose only argument is a clause. Auxiliaries and modals are such words."""
    for draw in (of_time, _of_degree, _of_worlds):
        if (box := draw(head, body, at)) is not None:
            return box
    words, as_auxiliary = at.words, at._replace(auxiliaries=at.auxiliaries | head.tokens)
    if words.in_set(head, "support"):
        return as_auxiliary.draw(body)
    if words.in_set(head, "aside") or words.in_class(head, "beside-denial"):
        at.sheet.note(aspect.aside(words.first_synonym(head)))
        return at.draw(body)
    if words.in_set(head, "remaining") and words.kind(head) is Kind.VERB and is_call(body, "¬"):
        at.sheet.note(aspect.WAS_SO)  # remains unsolved
        return as_auxiliary.draw(body)
    if _is_about_denial(head, body, at):  # expres niet
        return _about_denial(head, (), body, at)
    if words.in_set(head, "posture") and (posture := _posture(head, body, at)):
        return conjunction(at.draw(posture), as_auxiliary.draw(body))
    is_verb = words.kind(head) is Kind.VERB  # blijven slapen
    return (as_auxiliary if is_verb else at).waiting(head).draw(body)


def _of_degree(head: Const, body: Term, at: Site) -> Box | None:
    """Draw *verre van*, *only* and *too*, if the word is one of those."""
    words = at.words
    if words.in_class(head, "far-from"):
        cue = words.tokens_in("far-from")
        return negation(at.settling(cue).negated().draw(body), words.spelt(cue))
    if words.in_class(head, amounts.ONLY):  # what it singles out is not known
        return with_remark(f"only: {words.key(words.sentence.term)}", body, at)
    if words.in_class(head, "equating") and words.in_class(head_of(body) or head, "equating"):
        return at.draw(body)  # the first *as* of *as tall as*
    if words.in_class(head, "grading") and (graded := _graded(head, body)):
        return at.draw(graded)
    return None


def _graded(degree: Const, clause: Term) -> Term | None:
    """The clause with a word of degree and its adjective as one word: too small is not small."""
    *layers, predicate = spine(clause)
    if not is_predication(predicate) or any(is_call(x, "¬", *BINDERS) for x in layers):
        return None
    adjective = head_of(predicate) or degree
    graded = App(adjective._replace(name=f"{degree.name} {adjective.name}"), predicate.args)
    return replaced(clause, predicate, graded) if layers else graded


def _of_worlds(head: Const, body: Term, at: Site) -> Box | None:
    """Draw a modal, or another word whose clause need not be so, if the word is one."""
    words, operator, modal = at.words, App(head, (body,)), worlds.modal_of(head, at)
    if modal and any(_denied_modal(part, at) for part in spine(body)):
        return at._replace(auxiliaries=at.auxiliaries | head.tokens).draw(body)  # kan onmogelijk
    if worlds.opens_world(operator, at):
        box = worlds.under_operator(operator, lambda site: site.draw(body), at)
        if modal:
            return box
        if words.in_set(head, "probable") and at.is_assumed():  # what is likely is possible
            cue = words.written(head)
            return conjunction(box, worlds.under_modal(worlds.CAN, lambda x: x.draw(body), cue, at))
        signature = words.signature(head, Complement.INFINITIVE, Complement.CLAUSE)
        site = at._replace(tense=words.verbs.tense(at.auxiliaries | head.tokens, at.tense))
        return implied(box, signature, lambda site: site.draw(body), words.written(head), site)
    if words.in_set(head, "becoming") and _is_of_clause(body) and is_past(head.tokens, at):
        return at._replace(auxiliaries=at.auxiliaries | head.tokens).draw(body)  # became clear that
    if words.in_set(head, "becoming") and not words.verbs.of(body):  # getting old is not being old
        return worlds.under_operator(operator, lambda site: site.draw(body), at)
    return None


def _is_of_clause(term: Term) -> bool:
    """Whether the main predicate has a clause for its subject."""
    *_, predicate = spine(term)
    return isinstance(predicate, App) and is_call(predicate.args[0], THAT)


def _is_about_denial(head: Const, clause: Term, at: Site) -> bool:
    """Whether a comment, a cause or a time up to now stands over a negation."""
    words = at.words
    is_lasting = words.in_class(head, "lasting") and not is_past(words.verbs.of(clause), at)
    if not is_lasting and not words.in_set(head, *_COMMENTS):
        return False
    return is_denial(clause, at)


def _about_denial(head: Const, objects: tuple[Term, ...], body: Term, at: Site) -> Box:
    """Who *deliberately does not come* does not come. The word is about all of that clause."""
    event = new_referent()
    role = role_facts(Modifier(head, objects), event, at)
    direction = worlds.direction_of(head, None, at)
    about = worlds.content_of(event, lambda site: site.draw(body), direction, at)
    return conjunction(at.draw(body), introducing(event), role, about)


def _posture(verb: Const, body: Term, at: Site) -> Term | None:
    """Who *zit te lezen* sits, and reads. This gives the clause that says the first."""
    subject = first_argument(body)
    if subject is None or at.words.kind(verb) is not Kind.VERB:
        return None
    if not variables(subject) <= at.bound.keys():
        return None
    return App(verb._replace(type=PROPERTY), (subject,))


def _denied_modal(term: Term, at: Site) -> Modal | None:
    """The modal in an adverb such as *onmogelijk*, which the term has as a manner."""
    match term:
        case App(Const("how"), (Lam(_, App(Const("¬"), (App(Const() as stem, _),))), _)):
            return worlds.modal_of(stem, at)
    return None


def _is_time(head: Const, argument: Term, at: Site) -> bool:
    """Whether this is the `at` of a word such as *nooit*, and its argument an occasion."""
    if head.name != "at" or not isinstance(argument, Var):
        return False
    return at.bound.get(argument) in at.sheet.occasions


def _preposition(head: Const, objects: tuple[Term, ...], body: Term, at: Site) -> Box:
    words = at.words
    first = objects[0]
    if isinstance(first, Var) and _is_time(head, first, at):
        return at._replace(occasion=at.bound[first]).draw(body)
    if head.name == "during" and isinstance(first, Const):  # the parse may have either for morgen
        return at.draw(App(first._replace(type=NOT.type), (body,)))
    is_nounless = isinstance(first, Var) and at.bound.get(first) in at.sheet.nounless
    is_anywhere = is_nounless and fold(words.spelt(head.tokens)) not in words.members("all-places")
    if (head.name in ("during", "at") and is_anywhere) or (
        head.name == "at" and words.is_cue(head)
    ):
        return at.draw(body)  # what happens nowhere, or at no point, does not happen
    if modal := _denied_modal(App(head, (*objects, body)), at):
        cue = words.spelt(tokens_of(first))
        possible = worlds.under_modal(modal, lambda site: site.draw(body), cue, at.negated())
        return negation(possible, cue)
    if head.name == "how" and (comment := fold(words.spelt(tokens_of(first)))) in words.members(
        "aside"
    ):
        at.sheet.note(aspect.aside(comment))  # unfortunately
        return at.draw(body)
    if all(isinstance(x, Const) and words.is_idle(x) for x in objects):
        return at.draw(body)
    if words.in_class(head, "far-from") and isinstance(first, Const) and is_predication(body):
        adjective = first._replace(type=PROPERTY, tokens=first.tokens | words.verbs.of(body))
        return negation(at.negated().draw(App(adjective, body.args)), words.written(head))
    if words.kind(head) is Kind.VERB and not words.in_set(head, "support"):
        return main_predicate(head, (*objects, body), at)
    if head.tokens and worlds.opens_world(App(head, (body,)), at):  # volgens Marie
        return according_to(head, objects, body, at)
    if _is_about_denial(head, body, at):
        return _about_denial(head, objects, body, at)
    is_of_amount = not words.tokens_of(body) & ~words.amounts.tokens  # more dogs than Piet
    if not is_of_amount and (box := comparison(head, first, body, at)) is not None:
        return box
    box = at.waiting(head, *objects).draw(body)
    for contrary in partners(head, "contrary-preposition", at):  # who votes against is not for
        if at.is_top and not is_negated(body) and at.sheet.implies():
            rival = at.negated().waiting(contrary, *objects).draw(body)
            box = conjunction(box, negation(rival, words.spelt(head.tokens)))
    match first:  # who leaves without a coat does not leave with one
        case Lam(var, App(Const("¬"), (manner,))) if head.name == "how":
            if at.is_top and not is_negated(body) and at.sheet.implies():
                rival = at.negated().waiting(head, Lam(var, manner)).draw(body)
                return conjunction(box, negation(rival, words.spelt(tokens_of(first))))
    return box
