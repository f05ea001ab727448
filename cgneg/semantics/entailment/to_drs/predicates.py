"""A main predicate, with its event, its arguments and the modifiers that waited for it."""

from collections.abc import Sequence

from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic.terms import App, Const, Lam, Term, Var
from cgneg.logic.token_sets import NO_TOKENS
from cgneg.semantics.entailment.drs import (
    OBJECT,
    TRUE,
    Box,
    Fact,
    Kind,
    Referent,
    Tense,
    conjunction,
    equality,
    introducing,
    negation,
    new_referent,
    stating,
)
from cgneg.semantics.entailment.knowledge import CONTRARY
from cgneg.semantics.entailment.to_drs import embedded_clauses
from cgneg.semantics.entailment.to_drs.identity_statements import identity
from cgneg.semantics.entailment.to_drs.individuals import (
    Individual,
    description_of,
    individual,
    take_for_granted,
)
from cgneg.semantics.entailment.to_drs.modifier_roles import modifier_facts, role_facts
from cgneg.semantics.entailment.to_drs.sites import Modifier, Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    is_individual,
    is_unsaid,
    variables,
)
from cgneg.semantics.entailment.to_drs.worlds import modal_of
from cgneg.semantics.signatures import Complement

_OF_CONTENT = {"report", "belief", "wish", "factive", "denial", "doubt", "prevention"}


def main_predicate(head: Const, args: Sequence[Term], at: Site, prefix: str = "") -> Box:
    """Draw a predicate. `prefix` goes before its name."""
    words = at.words
    said = [term for term in args if not is_unsaid(term)]
    adjective = words.adjectival_name(head) if len(said) == 1 else None  # de deur is gesloten
    args = said if adjective else list(args)
    if not adjective and len(args) == 1 and words.is_affixed_participle(head):
        args.insert(0, SOMEONE)  # what is onbewoond is not lived in
    at = _in_its_tense(head, adjective is not None, at)
    if (box := embedded_clauses.as_operator(head, args, at)) is not None:
        return box
    if len(args) > 1 and (goal := _prepositional(args[-1], at)):  # springt in de lucht
        args, at = args[:-1], at._replace(modifiers=(goal, *at.modifiers))
    if (parted := words.parted(head)) and len(args) > 1 and is_individual(args[-1]):
        head, preposition = parted  # the parse may have either `denken_aan` or `aan(x, denken)`
        phrase = Modifier(preposition, (args.pop(),))
        if all(map(is_individual, args)):  # else it only announces the clause: slaagt *er*in te
            at = at._replace(modifiers=(phrase, *at.modifiers))
    if len(args) == 2 and all(map(is_individual, args)):
        if head.name == "=" or words.in_set(head, "copula"):
            return identity(args[0], args[1], at)
        is_preposition = not words.is_adjective(head) and not words.is_participle(head)
        if is_preposition and words.kind(head) is Kind.QUALITY:
            return _relation(head, args[0], args[1], at)
    name = prefix + (adjective or _name(head, at))
    if opposite := words.knowledge.denied_by(name):  # afwezig
        site = at.negated()._replace(modifiers=_adjuncts(at))
        return negation(_event(head, opposite, args, site), words.written(head))
    return _event(head, name, args, at)


def _prepositional(complement: Term, at: Site) -> Modifier | None:
    """A complement that is a prepositional phrase, as a modifier: the parse may have either."""
    match complement:
        case Lam(var, App(Const() as head, (subject, place))) if subject == var:
            if head.tokens & at.words.tagged("ADP") and var not in variables(place):
                return Modifier(head, (place,))
    return None


def plain_noun(head: Const, args: Sequence[Term], at: Site) -> Box | None:
    """The commonest predicate by far, drawn quickly: a noun that describes a variable."""
    word, first = at.words.word(head), args[0] if len(args) == 1 else None
    if word.kind is not Kind.NOUN or not isinstance(first, Var) or first not in at.bound:
        return None
    if at.tense is not Tense.TIMELESS or at.modifiers or not word.is_content:
        return None
    if at.words.knowledge.denied_by(word.name):
        return None
    state = new_referent()
    fact = at.fact(_name(head, at), Kind.NOUN, (state, at.bound[first]), word.written)
    return introducing(state, fact)


def contrary_predicate(cue: Const, body: Term, at: Site) -> Box | None:
    """Draw an affixed word such as *unhappy*, if it says more than *not happy*."""
    match body:
        case App(Const() as stem, args) if cue.tokens & stem.tokens and stem.name[0].isalpha():
            if at.words.is_contrary(cue, stem) and modal_of(stem, at) is None:
                contrary = main_predicate(stem, args, at, CONTRARY)
                if is_individual(args[0]) or not at.is_assumed():
                    return contrary
                # A clause is no referent, so the prover would not see that the two words clash.
                plain = negation(at.negated().draw(body), at.words.written(stem))
                return conjunction(contrary, plain)
    return None


def _in_its_tense(head: Const, is_state: bool, at: Site) -> Site:
    words = at.words
    is_state = is_state or (words.is_participle(head) and bool(modal_of(head, at)))
    tense = at.fixed_tense or words.verbs.tense(at.auxiliaries | head.tokens, at.tense, is_state)
    is_never = at.occasion is not None and not at.is_positive and words.speaks_of_occasions
    if is_never and words.verbs.is_perfect(at.auxiliaries | head.tokens) and at.sheet.implies():
        tense |= Tense.PRESENT  # who has never smoked does not smoke now
    is_upcoming = any(_is_upcoming(modifier, at) for modifier in at.modifiers)
    if is_upcoming and tense is not Tense.PAST:  # hij komt morgen; hij zal morgen komen
        tense = Tense.PRESENT | Tense.FUTURE
    return at._replace(tense=tense, fixed_tense=None, auxiliaries=NO_TOKENS)


def _is_upcoming(modifier: Modifier, at: Site) -> bool:
    words = (modifier.head, *modifier.args)
    return any(isinstance(word, Const) and at.words.in_class(word, "upcoming") for word in words)


def _name(head: Const, at: Site) -> str:
    """The name of a word's fact. A word that is not monotone has its neighbours in its name."""
    words, description = at.words, at.description
    name = words.name(head)
    if is_unsaid(head):  # what an ellipsis leaves out is not known to be anything else
        return f"{name}({words.key(words.sentence.term)})"
    if description is None:
        return name
    is_spoilt = description.is_privative and words.kind(head) is Kind.NOUN
    if (is_spoilt and not words.in_set(head, "imitation")) or words.is_superlative(head):
        return f"{name}({description.key})"
    return name


def _relation(head: Const, first: Term, second: Term, at: Site) -> Box:
    """A preposition between two individuals. *Some of the dogs* are dogs."""
    words = at.words
    if any(isinstance(x, Const) and words.is_idle(x) for x in (first, second)):
        return TRUE
    host = individual(first, at)
    if head.name == "of" or words.in_set(head, "of"):
        nounless = at.sheet.nounless
        match second:
            case App(Const("ι"), (Lam(var, body),)):
                if host.referent in nounless or _is_one_among(second, at):
                    take_for_granted(second, at)
                    return description_of(var, body, host.referent, at)
            case Var() if second in at.bound:
                is_portion = at.description is not None and at.description.is_portion
                if is_portion or {host.referent, at.bound[second]} & nounless:
                    return stating(equality(host.referent, at.bound[second], at.world))
    role = role_facts(Modifier(head, (second,)), host.referent, at)
    return conjunction(host.box, role, modifier_facts(host.referent, at))


def _is_one_among(whole: Term, at: Site) -> bool:
    """Whether the phrase is as *niemand van de gasten*, which is about guests."""
    is_person = at.description is not None and at.description.noun in at.words.members("person")
    return is_person and bool(at.words.tokens_of(whole) & at.words.tagged("NOUN.pl"))


def _subject(head: Const, term: Term, at: Site) -> Individual:
    if is_unsaid(term) and at.controller is not None and not at.words.is_participle(head):
        return Individual(at.controller)
    found = individual(term, at)
    if is_unsaid(term) and at.words.in_set(head, "human-act") and at.is_assumed():
        both = found.referent, found.referent  # what is signed is signed by someone
        people = (Fact(noun, Kind.NOUN, both, at.world) for noun in at.words.members("person"))
        return found._replace(box=conjunction(found.box, stating(*people)))
    return found


def _event(head: Const, name: str, args: list[Term], at: Site) -> Box:
    words, event = at.words, new_referent()
    subject, rest = Individual(event), args
    if args and is_individual(args[0]):
        subject, rest = _subject(head, args[0], at), args[1:]
    is_existence = words.in_set(head, "copula")
    if head.name == "mention" and not head.tokens:
        # *No fever* says that there is none. Beside a verb, more likely a clause was lost.
        is_existence = at.is_top or words.has_verbless_denial
        name = f"{name}({words.key(words.sentence.term)})"
    if not rest and subject.referent != event and (words.word(head).is_vague or is_existence):
        return _mere_existence(head, args[0], subject, at)
    kind = words.kind(head)
    if kind is Kind.NOUN and at.description is None:  # the tagger took an adjective for a noun
        kind = Kind.QUALITY
    fact = at.fact(name, kind, (event, subject.referent), words.written(head))
    fact = fact._replace(standard=_standard(head, rest, at), setting=_setting(rest, at))
    at = at._replace(controller=subject.referent)
    host = subject.referent if kind is Kind.NOUN else event
    box = conjunction(
        subject.box,
        introducing(event, fact),
        _objects(head, rest, event, at),
        modifier_facts(host, at),
    )
    if words.in_set(head, "posture") and not rest:  # who sits in the garden is in the garden
        box = conjunction(box, _whereabouts(subject.referent, at))
    return embedded_clauses.with_implications(box, head, args, at)


def _whereabouts(subject: Referent, at: Site) -> Box:
    places = [x for x in at.modifiers if x.args and at.words.in_set(x.head, "locative")]
    if not places or not at.is_positive or not at.sheet.implies():
        return TRUE
    return modifier_facts(subject, at._replace(modifiers=tuple(places)))


def _mere_existence(head: Const, term: Term, subject: Individual, at: Site) -> Box:
    """*There is a man* says no more than its subject does, but *Jan is there* does."""
    boxes = [subject.box, modifier_facts(subject.referent, at)]
    is_known = not isinstance(term, Var) or term in at.outer  # not everyone was there
    if at.description is None and is_known and not at.modifiers:
        state = new_referent()
        boxes.append(
            introducing(state, at.fact(head.name, Kind.LOGICAL, (state, subject.referent)))
        )
    return conjunction(*boxes)


def _standard(head: Const, objects: Sequence[Term], at: Site) -> str:
    """The noun that an adjective such as *small* is measured against.

    A verb that is not known to take a clause has its clause for a standard. That may belong
    elsewhere, and be a condition or an alternative, so the verb does not hold without it.
    """
    has_clause = at.words.kind(head) is Kind.VERB and not all(map(is_individual, objects))
    if has_clause and head.tokens and not at.words.signature(head, *Complement):
        return "its clause"
    if at.description is None or at.sheet.same_situation or not at.words.in_set(head, "relative"):
        return ""
    return at.description.noun


def _adjuncts(at: Site) -> tuple[Modifier, ...]:
    """The waiting modifiers, without those such as *very*."""
    return tuple(x for x in at.modifiers if not at.words.in_set(x.head, "intensifier"))


def _setting(objects: Sequence[Term], at: Site) -> str | None:
    """The words for the objects and adjuncts of a main predicate, if those are all particular."""
    if at.tense is Tense.TIMELESS:
        return None
    terms = [*objects, *(term for x in _adjuncts(at) for term in (x.head, *x.args))]
    if not at.sheet.same_situation and any(map(variables, terms)):
        return None
    return at.words.key(*terms)


def _objects(head: Const, args: Sequence[Term], event: Referent, at: Site) -> Box:
    """The last individual is the object, and those before it are numbered."""
    boxes = []
    objects = [term for term in args if is_individual(term)]
    for number, term in enumerate(objects, 1):
        found = individual(term, at)
        role = OBJECT if number == len(objects) else _indirect(number, objects, at)
        boxes += [found.box, stating(at.fact(role, Kind.ROLE, (event, found.referent)))]
        if role == OBJECT and at.words.in_set(head, "partly") and at.is_assumed():
            of = min(at.words.members("of"))  # who *snapt het* also *snapt er iets van*
            boxes.append(stating(at.fact(of, Kind.ROLE, (event, found.referent))))
    clauses = [term for term in args if not is_individual(term)]
    boxes += [embedded_clauses.content(head, term, objects, event, at) for term in clauses]
    is_understood = not args and at.words.in_set(head, "understood-object")  # eats: something
    if (is_understood or (clauses and _takes_a_thing(head, at))) and at.is_assumed():
        boxes.append(_objects(head, [*objects, SOMEONE], event, at))
    return conjunction(*boxes)


def _takes_a_thing(verb: Const, at: Site) -> bool:
    """Whether a verb's clause is what is said, thought or wanted, and so an object."""
    signature = at.words.signature(verb, Complement.CLAUSE)
    has_content = signature is not None and signature.name in _OF_CONTENT
    return has_content and at.words.kind(verb) is Kind.VERB


def _indirect(number: int, objects: Sequence[Term], at: Site) -> str:
    """The role of an object that is not the last: *gave Ben a book* is *gave a book to Ben*."""
    prepositions = at.words.members("recipient")
    return min(prepositions) if prepositions and len(objects) == 2 else f"argument {number}"
