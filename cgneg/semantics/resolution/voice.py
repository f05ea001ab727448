"""Verbs whose subject is not what the shape of their clause suggests.

*Gelezen heb ik het niet* is about reading it, *De afstand is te meten* about measuring the
distance, and in *De prijs is verdubbeld* nobody does the doubling.
"""

from cgneg.lexicon.shapes import OBJECT, RECIPIENT, SOMEONE, SUBJECT, THAT, VERBAL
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
from cgneg.logic.terms import EQUALS, NOT, App, Const, E, Lam, Term, Var, fresh
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token, last_token, members
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.resolution.clues import Clues, has_complement
from cgneg.semantics.spine import Spine, is_predication, spine_of, stacked, with_arguments


def has_fronted_verb(_: set[str], clues: Clues) -> bool:
    """Whether the sentence has an infinitive or a participle before its finite verb."""
    tree = clues.tree
    if VERBAL not in tree.roles:
        return False
    word = tree.roles.index(VERBAL)
    verb = tree.leaves[tree.heads[word]]
    return verb is not None and word < verb.head and verb.category.atom.has("main")


def with_fronted_verb_restored(term: Term, clues: Clues) -> Term:
    """The term in which an auxiliary has handed its subject and objects to a fronted verb."""
    sets = clues.lexicon.members

    def change(call: App) -> Term:
        verb, (*participants, fronted) = head_of(call), call.args
        if verb and verb.name in sets("raising") and verb.type == NOT.type:
            # Een boete betalen wil hij niet: no particular fine is meant.
            is_fronted = first_token(tokens_of(fronted)) == 0
            return App(verb, (operator_call(op.CONJUNCT, fronted),)) if is_fronted else call
        if not (verb and participants and isinstance(fronted, Lam)):
            return call
        spine, adds_nothing = spine_of(fronted.body), verb.name in sets("verb-support")
        is_first = first_token(tokens_of(fronted)) == 0
        if not (is_first and is_predication(spine.core)):
            return call
        if not (adds_nothing or verb.name in sets("raising")):
            return call
        subject, *objects = participants
        filled = spine.around(with_arguments(spine.core, *spine.core.args, *objects))
        name = op.AUXILIARY if adds_nothing else verb.name
        return App(Const(name, NOT.type, verb.tokens), (replaced(filled, fronted.var, subject),))

    return rewritten(term, change)


def may_have_modal_passive(_: set[str], clues: Clues) -> bool:
    """Whether a verb of the set `modal-passive` takes an infinitive with its marker."""
    tree = clues.tree
    return any(
        leaf and _has_marker(leaf) and clues.is_in(head, "modal-passive")
        for leaf, head in zip(tree.leaves, tree.heads, strict=True)
    )


def _has_marker(leaf: Leaf) -> bool:
    return leaf.category.atom.has("te") or leaf.category.atom.has("om")


def with_modal_passives(term: Term, clues: Clues) -> Term:
    """The term in which *is te meten* says that one can measure it."""
    sets = clues.lexicon.members

    def change(call: App) -> Term:
        if equation := _stated_aim(call, clues):
            return equation
        verb, spine = head_of(call), spine_of(_with_manner(call.args[0]))
        core = spine.core
        if not (verb and verb.name in sets("modal-passive") and verb.type == NOT.type):
            return call
        if not is_predication(core):
            return call
        subject, *objects = core.args
        is_judged = any(name_of(layer) in sets("ease") for layer in spine.layers)
        if clues.is_in(clues.head_word(subject), "purposeful") and not is_judged:
            return _equation(verb, subject, call.args[0])
        if spine.layers and name_of(spine.layers[-1]) in sets("subject-control"):
            return _as_adjective_with_infinitive(verb, spine)
        # Er valt niet te praten; het is niet uit te sluiten dat …
        is_announced = name_of(subject) in sets("anticipating") and has_complement(core)
        is_passive = is_announced or name_of(subject) == SOMEONE.name
        has_modal = any(name_of(layer) in sets("raising") for layer in spine.layers)
        if (objects and not is_passive) or has_modal:
            return call
        patients = objects if is_passive else [subject]
        modal = verb._replace(name=min(sets("passive-modal")))
        said = App(modal, (spine.around(with_arguments(core, SOMEONE, *patients)),))
        return operator_call(op.EXPLETIVE, subject, said) if is_announced else said

    return rewritten(term, change, at=sets("modal-passive"))


def _stated_aim(call: App, clues: Clues) -> Term | None:
    """*Het plan is om te stoppen*, where the parser has the copula as a verb with an infinitive."""
    match call:
        case App(Const(name) as copula, (Const(SOMEONE.name), Lam(doer, aim), noun)):
            if name in clues.lexicon.members("copula"):
                equation = App(EQUALS, (noun, App(THAT, (replaced(aim, doer, SOMEONE),))))
                return operator_call(op.AUXILIARY, equation, tokens=copula.tokens)
    return None


def _with_manner(infinitive: Term) -> Term:
    """In *is gratis te krijgen* the adjective is an adverb, and no predicative."""
    spine = spine_of(infinitive)
    match spine.core:
        case App(_, (subject, Lam(_, App(Const() as adjective, (Var(),))))) as core:
            manner = App(adjective._replace(type=NOT.type), (with_arguments(core, subject),))
            return spine.around(manner)
    return infinitive


def _as_adjective_with_infinitive(copula: Const, infinitive: Spine) -> Term:
    """In *is niet verplicht te betalen* the last word before the infinitive is no adverb."""
    *layers, adjective = infinitive.layers
    core, unsaid = infinitive.core, fresh(E)
    assert isinstance(core, App)
    subject, *objects = core.args
    action = Lam(unsaid, operator_call(op.CLAUSE, with_arguments(core, unsaid, *objects)))
    said = stacked(layers, with_arguments(adjective, subject, action))
    return operator_call(op.AUXILIARY, said, tokens=copula.tokens)


def _equation(copula: Const, subject: Term, infinitive: Term) -> Term:
    """*Haar doel is de top te halen* says what her aim is."""
    aim = App(THAT, (operator_call(op.CLAUSE, replaced(infinitive, subject, SOMEONE)),))
    return operator_call(op.AUXILIARY, App(EQUALS, (subject, aim)), tokens=copula.tokens)


def without_idle_agents(term: Term, clues: Clues) -> Term:
    """The term in which the perfect of a verb in the set `alternating` has no unsaid agent."""

    def change(call: App) -> Term:
        if name_of(call) not in clues.lexicon.members("alternating") or len(call.args) < 2:
            return call
        agent, *others = call.args
        is_perfect = any(
            clues.is_in(clues.tree.heads[word], "perfect-of-change")
            for word in members(tokens_of(call.head))
        )
        is_idle = is_perfect and name_of(agent) == SOMEONE.name
        return with_arguments(call, *others) if is_idle else call

    return rewritten(term, change)


def passives_taken_for_actives(clues: Clues) -> TokenSet:
    """The participles with an active verb's category whose auxiliary shows them to be passive."""
    tree, found = clues.tree, NO_TOKENS
    for word, role in enumerate(tree.roles):
        leaf = tree.leaves[word] if role == VERBAL else None
        if leaf and leaf.category.atom.has("pt") and _is_passive(leaf, clues):
            found |= leaf.tokens
    return found


def _is_passive(participle: Leaf, clues: Clues) -> bool:
    """*Worden* always makes a passive. *Zijn* does with a verb whose perfect has *hebben*."""
    sets, auxiliary = clues.lexicon.members, clues.tree.leaves[clues.tree.heads[participle.head]]
    if auxiliary is None or auxiliary.lemma in sets("only-passive"):
        return auxiliary is not None
    if auxiliary.lemma not in sets("perfect-of-change"):
        return False
    slots = participle.category.slots
    has_infinitive = any(slot.category.atom.name == "vp" for slot in slots)
    others = [slot.label for slot in slots if slot.category.atom.name != "vp"]
    if others == [OBJECT] and all(slot.label != SUBJECT for slot in auxiliary.category.slots):
        return True  # er is geen besluit genomen
    if others and not (has_infinitive and others in ([RECIPIENT], [OBJECT])):
        return False
    return participle.lemma in sets("listed-verb") and participle.lemma not in sets("takes-zijn")


def with_agents_added(term: Term, clues: Clues) -> Term:
    """The term in which *Jan wordt verweten dat* has Jan as an object, and an unsaid subject."""
    passives = passives_taken_for_actives(clues)
    if not passives:
        return term

    def change(call: App) -> Term:
        is_passive = is_predication(call) and tokens_of(call.head) & passives
        lacks_agent = is_passive and name_of(call.args[0]) != SOMEONE.name
        if not lacks_agent:
            return call
        first, *others = call.args
        if len(others) > 1 and name_of(first) in clues.lexicon.members("anticipating"):
            # Het is u niet toegestaan te roken.
            passive = with_arguments(call, SOMEONE, _as_kind(others[0]), *others[1:])
            return operator_call(op.EXPLETIVE, first, passive)
        return with_arguments(call, SOMEONE, *call.args)

    return rewritten(term, change)


def _as_kind(entity: Term) -> Term:
    """A noun without a determiner, as what a rule is about."""
    if is_call(entity, op.SOME) and not tokens_of(entity.head):
        return operator_call(op.GENERIC, *entity.args)
    return entity


def with_recipient_passives(term: Term, clues: Clues) -> Term:
    """The term in which someone unsaid does the sending in *Jan kreeg een brief toegestuurd*."""

    def change(call: App) -> Term:
        verb = head_of(call)
        if not (verb and verb.name in clues.lexicon.members("recipient-passive")):
            return call
        match call.args:
            case (recipient, *objects, Lam(own, said)):
                spine = spine_of(said)
                core = spine.core
                if is_predication(core) and _is_participle(core, clues):
                    things = [x for x in core.args if x != own and name_of(x) != SOMEONE.name]
                    passive = with_arguments(core, SOMEONE, recipient, *objects, *things)
                    whole = replaced(spine.around(passive), own, recipient)
                    return operator_call(op.AUXILIARY, whole, tokens=verb.tokens)
        return call

    return rewritten(term, change, at=clues.lexicon.members("recipient-passive"))


def _is_participle(core: App, clues: Clues) -> bool:
    leaf = clues.tree.leaves[last_token(tokens_of(core.head))]
    return leaf is not None and leaf.tag == "VERB.part" and leaf.is_verb
