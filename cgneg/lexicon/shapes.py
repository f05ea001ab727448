"""The term that follows from a category's shape, for words that have no term written."""

from typing import NamedTuple

from cgneg.lexicon.entries import ANY_WORD, Lexicon
from cgneg.logic import operators as op
from cgneg.logic.categories import Category, Slot, semantic_type
from cgneg.logic.evaluation import LEMMA, normalise
from cgneg.logic.queries import operator_call
from cgneg.logic.terms import (
    EQUALS,
    PROPERTY,
    App,
    Const,
    E,
    Lam,
    T,
    Term,
    Type,
    Var,
    arrow,
    fresh,
    type_of,
    unfold,
)

SOMEONE = Const("_", E)  # a participant that the sentence leaves unsaid
BEING = Const("being", PROPERTY)
THAT = Const("that", arrow(T, E))

# Labels of arguments, and the feature of a passive participle.
SUBJECT, OBJECT, RECIPIENT, EXPLETIVE, PARTICLE = "su", "obj", "iobj", "expl", "prt"
VERBAL, PREDICATE, COMPLEMENT = "vc", "pred", "comp"
PASSIVE = "pass"
_ORDER_OF_ARGUMENTS = (SUBJECT, "refl", RECIPIENT, OBJECT)


class VerbKind(NamedTuple):
    """Which of the lexicon's sets of verbs a lemma is in."""

    raising: bool = False
    auxiliary: bool = False
    copula: bool = False
    pro_verb: bool = False
    unaccusative: bool = False


PLAIN = VerbKind()
VERB_SETS = ("raising", "tense-auxiliary", "copula", "pro-verb", "unaccusative")


class _Argument(NamedTuple):
    slot: Slot
    variable: Var


class _Frame(NamedTuple):
    """What a word combines with, sorted by what it does in the term."""

    participants: list[Term]  # the subject first
    predicates: list[_Argument]  # verb phrases and predicatives, which still want a subject
    hosts: list[Var]  # the clause that an adverb modifies
    expletives: list[Var]
    labels: list[str]  # of the participants


def verb_kind(lemma: str, lexicon: Lexicon) -> VerbKind:
    """Look a lemma up in the sets that change a verb's term."""
    return VerbKind(*(lemma in lexicon.members(name) for name in VERB_SETS))


def shape_term(category: Category, lexicon: Lexicon, kind: VerbKind = PLAIN) -> Term:
    """The lemma, applied to its subject first and its verbal complement last.

    A raising verb hands its subject to its complement: kunnen(horen(ik)). An auxiliary or a
    copula does the same and adds no predicate: boos(hij).
    """
    for entry in lexicon.by_word.get(ANY_WORD, ()):
        if entry.category == category and entry.term:
            return entry.term
    types, result = unfold(semantic_type(category, lexicon.atoms))
    variables = [fresh(type_) for type_ in types]
    arguments = list(map(_Argument, category.slots, variables))
    frame = _frame(category, arguments, variables[len(arguments) :])
    if kind.unaccusative and category.atom.has(PASSIVE):
        # Is gestopt is a perfect, though it looks like a passive: nobody else does the stopping.
        frame = frame._replace(participants=frame.participants[1:])
    particles = [variable for slot, variable in arguments if slot.label == PARTICLE]

    body = None if particles or result != T else _linking_verb(frame, kind, lexicon)
    body = body or _predication(frame, kind, result, lexicon)
    if kind.pro_verb and result == T and types == (E,) and frame.participants == variables:
        body = operator_call(op.STRANDED, body)
    for expletive in frame.expletives:
        body = operator_call(op.EXPLETIVE, expletive, body)
    for particle in particles:
        body = _with_particle(body, particle)
    for variable in reversed(variables):
        body = Lam(variable, body)
    return normalise(body)


def unsaid_subject(verb_phrase: Term) -> Term:
    """A verb phrase as a thing to speak of: *te koken* is that(koken(_))."""
    return App(THAT, (operator_call(op.CLAUSE, App(verb_phrase, (SOMEONE,))),))


def _frame(category: Category, arguments: list[_Argument], own: list[Var]) -> _Frame:
    """`own` is what the category's result is said of: an entity, or a clause that it modifies."""
    arguments = [each for each in _in_order(arguments) if each.slot.label != PARTICLE]
    predicates = [each for each in arguments if _is_predicate(each)]
    others = [each for each in arguments if not _is_predicate(each)]
    subjects: list[Term] = [variable for variable in own if variable.type == E]
    labels = [each.slot.label for each in others]

    expletives: list[Var] = []
    participants = [_meaning_of(each) for each in others]
    if EXPLETIVE in labels and _is_verb(category):
        participants, expletives = _without_expletive(others, has_subject=bool(subjects))
    agent = [SOMEONE] if _lacks_agent(category, labels, bool(subjects)) else []
    hosts = [variable for variable in own if variable.type != E]
    return _Frame([*agent, *subjects, *participants], predicates, hosts, expletives, labels)


def _is_verb(category: Category) -> bool:

    return category.atom.name in ("s", "vp") and not category.modifies


def _lacks_agent(category: Category, labels: list[str], has_subject: bool) -> bool:
    """Whether this is a passive, or a finite verb that has no subject, as a command has none."""
    if category.atom.has(PASSIVE):
        return True
    is_labelled = all(slot.label for slot in category.slots) and bool(category.atom.features)
    has_subject = has_subject or SUBJECT in labels or EXPLETIVE in labels
    return _is_verb(category) and is_labelled and not has_subject


def _in_order(arguments: list[_Argument]) -> list[_Argument]:
    """By their labels. Without any labels, the last one that is taken comes first."""
    if not any(each.slot.label for each in arguments):
        return arguments[::-1]
    last = len(_ORDER_OF_ARGUMENTS)
    ranks = {label: rank for rank, label in enumerate(_ORDER_OF_ARGUMENTS)}
    return sorted(arguments, key=lambda each: ranks.get(each.slot.label, last))


def _without_expletive(others: list[_Argument], has_subject: bool) -> tuple[list[Term], list[Var]]:
    """The participants, and the expletive that is none. The clause that it announces replaces it.

    With nothing to stand for, as in *het regent*, it stays the subject.
    """
    labelled = {each.slot.label: each for each in others}
    expletive, clause = labelled[EXPLETIVE], labelled.get(COMPLEMENT)
    has_subject = has_subject or SUBJECT in labelled
    rest = [_meaning_of(each) for each in others if each not in (expletive, clause)]
    if expletive.variable.type != E or not (clause or has_subject):
        return [expletive.variable, *rest], []
    if clause:
        is_phrase = clause.variable.type == PROPERTY
        announced = unsaid_subject(clause.variable) if is_phrase else _meaning_of(clause)
        rest = [*rest, announced] if has_subject else [announced, *rest]
    return rest, [expletive.variable]


def _is_predicate(argument: _Argument) -> bool:
    return argument.slot.label in (VERBAL, PREDICATE) and argument.variable.type == PROPERTY


def _meaning_of(argument: _Argument) -> Term:
    """A clause means the same with or without its complementiser.

    A verb phrase that is no verb's own predicate is a clause: *denken aan stoppen*.
    """
    slot, variable = argument
    if slot.label and slot.category.atom.name == "vp" and variable.type == PROPERTY:
        return unsaid_subject(variable) if slot.label == SUBJECT else _own_clause(variable)
    if slot.label == COMPLEMENT and variable.type == T:
        return App(THAT, (variable,))
    return variable


def _linking_verb(frame: _Frame, kind: VerbKind, lexicon: Lexicon) -> Term | None:
    """The term of an auxiliary or a copula, if that is what the verb is in this frame."""
    if not (kind.auxiliary or kind.copula) or frame.hosts or len(frame.predicates) > 1:
        return None
    subject, *others = frame.participants or [SOMEONE]
    if type_of(subject) != E:
        return None
    said: Term | None = None
    if frame.predicates:
        said = _said_of(frame, kind, lexicon)
    elif kind.copula and not others:
        said = App(BEING, (subject,))
    elif kind.copula and [type_of(other) for other in others] == [E]:
        said = App(EQUALS, (subject, others[0]))
    return said and operator_call(op.AUXILIARY, said)


def _said_of(frame: _Frame, kind: VerbKind, lexicon: Lexicon) -> Term | None:
    """What a linking verb with a participle or a predicative says of its subject."""
    (slot, variable), (subject, *others) = frame.predicates[0], frame.participants or [SOMEONE]
    atom, said = slot.category.atom, App(variable, (subject,))
    if slot.label == VERBAL:
        is_tense = kind.auxiliary and any(map(atom.has, lexicon.members("auxiliary-form")))
        return said if is_tense and not others else None
    if not kind.copula or len(others) > 1:
        return None
    if atom.name == "vp" and _stands_apart(slot, lexicon) and not others:
        return App(EQUALS, (subject, unsaid_subject(variable)))
    if not others:
        return said
    if RECIPIENT in frame.labels:  # dat is mij duidelijk
        return _applied("for", [others[0], said], T)
    # A clause after the predicative is its complement, or what the subject het announces.
    return _applied("namely", [others[0], said], T)


def _predication(frame: _Frame, kind: VerbKind, result: Type, lexicon: Lexicon) -> Term:
    """The lemma, with all that the word combines with as its arguments."""
    args = list(frame.participants)
    subject = next((each for each in args if each != SOMEONE), SOMEONE)
    for slot, variable in frame.predicates:
        # In iets nodig hebben, the predicative is said of the object.
        raises = kind.raising and type_of(subject) == E and OBJECT not in frame.labels
        if raises and (subject in args or subject == SOMEONE):
            args = [*(each for each in args if each != subject), App(variable, (subject,))]
        else:
            args.append(_own_clause(variable) if _stands_apart(slot, lexicon) else variable)
    return _applied(LEMMA, [*args, *frame.hosts], result)


def _applied(name: str, args: list[Term], result: Type) -> Term:
    head = Const(name, arrow(*map(type_of, args), result))
    return App(head, tuple(args)) if args else head


def _with_particle(body: Term, particle: Var) -> Term:
    """A particle that is no modifier is kept beside the term, so that its words are not lost."""
    result = type_of(body)
    if particle.type == arrow(result, result):
        return App(particle, (body,))
    return _applied("with", [body, particle], result)


def _stands_apart(slot: Slot, lexicon: Lexicon) -> bool:
    """An infinitive with its own marker is a clause: what is negated in it stays there."""
    return any(map(slot.category.atom.has, lexicon.members("infinitive-clause")))


def _own_clause(predicate: Var) -> Term:
    subject = fresh(E)
    return Lam(subject, operator_call(op.CLAUSE, App(predicate, (subject,))))
