"""Infinitives that the parser takes for a purpose, though they are part of their clause.

*Hij vroeg Jan om te blijven* says what he asked, *Het kan gevaarlijk zijn om te zwemmen* what is
dangerous, and *Ik heb geen tijd gehad om te koken* what the time is for.
"""

from cgneg.lexicon.shapes import SOMEONE, SUBJECT, THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import (
    head_of,
    is_call,
    name_of,
    operator_call,
    replaced,
    rewritten,
    tokens_of,
)
from cgneg.logic.terms import AND, NOT, App, Const, E, Lam, T, Term, Var, arrow, fresh, type_of
from cgneg.logic.token_sets import first_token, last_token, members
from cgneg.semantics.resolution.clues import Clues, has_complement
from cgneg.semantics.spine import is_predication, spine_of, subject_of, with_arguments

PURPOSE = "purpose"
_ITS_SUBJECT = Const(op.SUBJECT, E)
_FOR = Const("for", arrow(E, E, T))


def may_have_infinitive(names: set[str], clues: Clues) -> bool:
    """Whether there is a loose or a marked infinitive, or a verb with a clause as its subject."""
    sets = clues.lexicon.members
    if PURPOSE in names or "while" in names or not names.isdisjoint(sets("clausal-subject")):
        return True
    return not names.isdisjoint(sets("infinitive-marker"))


def with_infinitives_placed(term: Term, clues: Clues) -> Term:
    """The term in which a `purpose` is left only where nothing in its clause asks for it."""
    sets = clues.lexicon.members

    def change(call: App) -> Term:
        if len(call.args) < 2 or type(call.args[-1]) in (Var, Const):
            return call
        match call:
            case App(Const("purpose" | "while"), (App(Const(op.CLAUSE)) as clause, host)):
                return _placed(clause, host, clues) or call
            case App(Const("purpose" | "while"), (App(Const("that"), (clause,)), host)):
                return _placed(clause, host, clues) or _with_subject_of_host(call, clause, host)
            case App(Const(), (App(Const(op.SOME)) as noun, App(Const("purpose"), (clause, host)))):
                if clues.is_in(clues.head_word(noun), "purposeful"):  # met een plan komen om
                    return _placed(clause, App(call.head, (noun, host)), clues) or call
            case App(Const("how"), (Lam(subject, App(Const(op.CLAUSE)) as clause), host)):
                return _extraposed(replaced(clause, subject, _ITS_SUBJECT), host, clues) or call
            case App(Const(name), (Const("_") as agent, Const() as pronoun, Lam(subject, clause))):
                if name in sets("object-control") and pronoun.name in sets("anticipating"):
                    thing = App(THAT, (replaced(clause, subject, SOMEONE),))  # het is toegestaan
                    return operator_call(op.EXPLETIVE, pronoun, with_arguments(call, agent, thing))
            case App(Const(name), (Const() as pronoun, *_, Lam(subject, clause))):
                if name in sets("clausal-subject"):
                    thing = App(THAT, (replaced(clause, subject, SOMEONE),))
                    return _as_subject(thing, pronoun, call, clues) or call
            case App(Const(), (Const() as pronoun, *_, App(Const("that" | "whether")) as thing)):
                return _as_subject(thing, pronoun, call, clues) or call
        return call

    return rewritten(term, change)


def _with_subject_of_host(call: App, clause: Term, host: Term) -> Term:
    """In *he ran to catch the train* he does the catching, though that clause is in a `that`."""
    subject = subject_of(host)
    if not isinstance(subject, Const | Var) and not (subject and is_call(subject, "ι")):
        return call
    return replaced(call, clause, replaced(clause, _ITS_SUBJECT, subject))


def _as_subject(thing: Term, pronoun: Const, call: App, clues: Clues) -> Term | None:
    """In *het lukt hem de trein te halen*, the infinitive takes the place of *het*."""
    sets = clues.lexicon.members
    if name_of(call) not in sets("clausal-subject") or pronoun.name not in sets("anticipating"):
        return None
    return operator_call(op.EXPLETIVE, pronoun, with_arguments(call, thing, *call.args[1:-1]))


def _extraposed(clause: Term, host: Term, clues: Clues) -> Term | None:
    """An infinitive with *om* that was to belong to some word, and finds none, is a purpose."""
    if not _has_marker(clause, clues):
        core = spine_of(host).core
        is_asked_for = isinstance(core, App) and _takes_infinitive(core, clues)
        return _placed(clause, host, clues) if is_asked_for else None
    purpose = App(Const(PURPOSE, AND.type), (clause, host))
    return _placed(clause, host, clues) or purpose


def _has_marker(clause: Term, clues: Clues) -> bool:
    """Whether it opens with *om*, or with *to* in a language that has no other marker."""
    name = "purpose-marker" if clues.lexicon.members("purpose-marker") else "infinitive-marker"
    return clues.is_in(first_token(tokens_of(clause)), name)


def _is_infinitive(clause: Term, clues: Clues) -> bool:
    """Whether it has *te*, which a participle lacks."""
    return any(clues.is_form(word, "infinitive-marker") for word in members(tokens_of(clause)))


def _is_bare(clause: Term, verb: App, clues: Clues) -> bool:
    """Whether this is an infinitive without *te*, directly after a verb that has only a subject."""
    word = last_token(tokens_of(verb.head)) + 1
    is_next = word == first_token(tokens_of(clause))
    return is_next and len(verb.args) == 1 and clues.tag(word) == "VERB.inf"


def _placed(clause: Term, host: Term, clues: Clues) -> Term | None:
    spine = spine_of(host)
    core = spine.core
    if not isinstance(core, App):
        return None
    thing = App(THAT, (replaced(clause, _ITS_SUBJECT, SOMEONE),))
    if unsaid := _missing_subject(core, clues):
        return replaced(host, unsaid, thing)
    if announced := _as_object_of_preposition(clause, host, clues):
        return announced
    pronoun = _announcing_pronoun(core, clues)
    if pronoun and name_of(core) in clues.lexicon.members("clausal-subject"):
        return operator_call(op.EXPLETIVE, pronoun, replaced(host, pronoun, thing))
    if name_of(core) in clues.lexicon.members("posture") and _is_bare(clause, core, clues):
        (subject,) = core.args
        verb = Const(name_of(core), NOT.type, tokens_of(core.head))
        return spine.around(App(verb, (replaced(clause, _ITS_SUBJECT, subject),)))
    is_graded = any(name_of(x) in clues.lexicon.members("sufficiency") for x in spine.layers)
    is_result = is_graded and _is_adjective(core, clues) and not pronoun
    if (is_result or _takes_infinitive(core, clues)) and _is_infinitive(clause, clues):
        subject = fresh(E)
        property_ = Lam(subject, replaced(clause, _ITS_SUBJECT, subject))
        return spine.around(with_arguments(core, *core.args, property_))
    if not _has_marker(clause, clues):
        return None
    objects = [layer.args[0] for layer in spine.layers if _may_take(layer, clause)]
    is_equation = pronoun and is_call(core, "=")  # het is de bedoeling om te gaan
    for argument in () if is_equation else (*core.args, *objects):
        if type_of(argument) == E and clues.is_in(clues.head_word(argument), "purposeful"):
            noun = fresh(E)
            meant_for = Lam(noun, App(_FOR, (noun, thing)))
            return replaced(host, argument, operator_call(op.SUCH, argument, meant_for))
    return pronoun and operator_call(op.EXPLETIVE, pronoun, replaced(host, pronoun, thing))


def _as_object_of_preposition(clause: Term, host: Term, clues: Clues) -> Term | None:
    """In *denkt eraan te stoppen* the infinitive takes the place of *er*."""
    spine, sets = spine_of(host), clues.lexicon.members
    for layer in spine.layers:
        pair, pronoun = f"{name_of(spine.core)}+{name_of(layer)}", layer.args[0]
        if name_of(pronoun) in sets("anticipating") and pair in sets("announcing"):
            subject = fresh(E)
            deed = Lam(subject, replaced(clause, _ITS_SUBJECT, subject))
            phrase = with_arguments(layer, deed, layer.args[-1])
            return operator_call(op.EXPLETIVE, pronoun, replaced(host, layer, phrase))
    return None


def _may_take(layer: App, clause: Term) -> bool:
    """Whether this prepositional phrase has *een*, or ends where the clause starts."""
    noun = layer.args[0]
    if is_call(noun, op.SOME) and tokens_of(noun.head):
        return True
    return last_token(tokens_of(noun)) + 1 == first_token(tokens_of(clause))


def _missing_subject(core: App, clues: Clues) -> Term | None:
    """The `_` of a statement whose finite verb has no subject: *To lie is no crime*."""
    unsaid = core.args[0]
    if name_of(unsaid) != SOMEONE.name or not tokens_of(unsaid):
        return None
    verb = clues.tree.leaves[first_token(tokens_of(unsaid))]
    if verb is None or not verb.category.atom.has("main"):
        return None
    has_subject = any(slot.label in (SUBJECT, "expl") for slot in verb.category.slots)
    return None if has_subject else unsaid


def _takes_infinitive(core: App, clues: Clues) -> bool:
    """Whether the predicate asks for an infinitive, and has no clause and no thing as object."""
    sets, name = clues.lexicon.members, name_of(core)
    if name not in sets("object-control") and name not in sets("subject-control"):
        return False
    if not is_predication(core) or has_complement(core):
        return False
    words = [clues.head_word(each) for each in core.args[1:]]
    # The pronoun haar is spelt as a noun for a thing.
    return not any(
        clues.is_in(word, "inanimate") and not clues.is_in(word, "animate") for word in words
    )


def _is_adjective(core: App, clues: Clues) -> bool:
    return clues.tag(first_token(tokens_of(core.head))).startswith("ADJ")


def _announcing_pronoun(core: App, clues: Clues) -> Term | None:
    """The *het* of which an adjective or a noun is said. That of a plain verb is a true pronoun."""
    head = head_of(core)
    if head is None:
        return None
    is_judged = (
        head.name == "="
        or head.name in clues.lexicon.members("clausal-subject")
        or _is_adjective(core, clues)
        or any(isinstance(argument, Lam) for argument in core.args)
    )
    pronouns = clues.lexicon.members("anticipating")
    found = (each for each in core.args if isinstance(each, Const) and each.name in pronouns)
    return next(found, None) if is_judged else None


def with_infinitives_of_nouns_announced(term: Term, clues: Clues) -> Term:
    """The term in which *het heeft geen zin om te klagen* says of complaining that it has none."""
    sets = clues.lexicon.members

    def change(call: App) -> Term:
        match call:
            case App(Const(verb), (Const(name) as pronoun, App(_, (Lam(_, said),)) as noun)):
                pair = f"{verb}+{name_of(said.args[0])}" if is_call(said, AND.name) else ""
                if name in sets("anticipating") and pair in sets("judging"):
                    assert isinstance(said, App)
                    kind, aim = said.args
                    if is_call(aim, _FOR.name):
                        judged = App(call.head, (aim.args[1], replaced(noun, said, kind)))
                        return operator_call(op.EXPLETIVE, pronoun, judged)
        return call

    return rewritten(term, change)
