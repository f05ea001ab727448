"""The term that follows from a category's shape, for words that have no term written."""

from cgneg.lexicon.entries import ANY_WORD, Lexicon
from cgneg.logic import operators
from cgneg.logic.categories import Category, Slot, semantic_type
from cgneg.logic.evaluation import LEMMA, normalise
from cgneg.logic.terms import App, Const, E, Lam, T, Term, Var, arrow, fresh, type_of, unfold

SOMEONE = Const("_", E)  # a participant that the sentence leaves unsaid
SUBJECT, PARTICLE, VERBAL, PREDICATE = "su", "prt", "vc", "pred"
COMPLEMENT, PASSIVE = "comp", "pass"
_RANK = {SUBJECT: 0, "refl": 1, "iobj": 2, "obj": 3}


def shape_term(category: Category, lexicon: Lexicon, raising: bool = False) -> Term:
    """The lemma, applied to subject first and verbal complement last.

    A raising verb hands its subject to its complement: kunnen(horen(ik)), not kunnen(ik, horen).
    """
    for entry in lexicon.by_word.get(ANY_WORD, ()):
        if entry.category == category and entry.term:
            return entry.term
    variables = [fresh(type_) for type_ in unfold(semantic_type(category, lexicon.atoms))[0]]
    slots = list(zip(category.slots, variables, strict=False))
    # What the result itself is said of: an entity comes first, a modified clause last.
    own = variables[len(slots) :]
    args: list[Term] = [*[SOMEONE] * category.atom.has(PASSIVE), *(v for v in own if v.type == E)]
    unlabelled = not any(slot.label for slot, _ in slots)
    ranked = slots[::-1] if unlabelled else sorted(slots, key=lambda x: _RANK.get(x[0].label, 4))
    rest = [(slot, var) for slot, var in ranked if slot.label != PARTICLE]
    args += [_argument(slot, var) for slot, var in rest if not _is_predicate(slot, var)]
    subject = args[category.atom.has(PASSIVE) :][:1] or [SOMEONE]
    for slot, var in (pair for pair in rest if _is_predicate(*pair)):
        if raising and subject[0] in (*args, SOMEONE) and type_of(subject[0]) == E:
            args = [argument for argument in args if argument != subject[0]]
            args.append(App(var, (subject[0],)))
        else:
            args.append(_own_clause(var) if _stands_apart(slot, lexicon) else var)
    args += [v for v in own if v.type != E]

    result = unfold(semantic_type(category, lexicon.atoms))[1]
    head = Const(LEMMA, arrow(*map(type_of, args), result))
    body: Term = App(head, tuple(args)) if args else head
    for slot, var in slots:
        if slot.label == PARTICLE:
            body = App(var, (body,)) if var.type == arrow(result, result) else _with(body, var)
    for var in reversed(variables):
        body = Lam(var, body)
    return normalise(body)


def _argument(slot: Slot, var: Var) -> Term:
    """A clause means the same with or without its complementiser.

    A verb phrase that is no verb's own predicate is a clause: denken aan stoppen.
    """
    if slot.label and slot.category.atom.name == "vp" and var.type == arrow(E, T):
        return _own_clause(var)
    bare = slot.label == COMPLEMENT and var.type == T
    return App(Const("that", arrow(T, E)), (var,)) if bare else var


def _with(body: Term, var: Var) -> Term:
    """Keep an argument that fits nowhere, so that its words are not lost."""
    result = type_of(body)
    return App(Const("with", arrow(result, var.type, result)), (body, var))


def _is_predicate(slot: Slot, var: Var) -> bool:
    return slot.label in (VERBAL, PREDICATE) and var.type == arrow(E, T)


def _stands_apart(slot: Slot, lexicon: Lexicon) -> bool:
    """An infinitive with its own marker is a clause: what is negated in it stays there."""
    return any(map(slot.category.atom.has, lexicon.members("infinitive-clause")))


def _own_clause(predicate: Var) -> Term:
    subject = fresh(E)
    return Lam(subject, App(Const(operators.CLAUSE, arrow(T, T)), (App(predicate, (subject,)),)))
