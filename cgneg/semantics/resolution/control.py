"""What the parser gives an infinitive, though it is its governor's.

In *Zij dwong de man te stoppen* the man is forced, and he stops.

The parser may take *de man* for the object of *stoppen*. A verb of the set `object-control` needs
someone to be told, so it takes that object back. A verb of `subject-control` may take back an
adverbial.
"""

from cgneg.lexicon.shapes import SOMEONE, THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import (
    head_of,
    is_call,
    mentions,
    name_of,
    operator_call,
    replaced,
    rewritten,
    tokens_of,
)
from cgneg.logic.terms import App, Const, E, Lam, Term, Var, fresh, subterms, type_of
from cgneg.logic.token_sets import first_token, last_token, members, token_range, union
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.spine import is_predication, spine_of, stacked, with_arguments

_DEEDS = ("agentive", "commissioned", "treatment")


def with_controlling_objects(term: Term, clues: Clues) -> Term:
    """The term in which each verb of `object-control` has its object, if its infinitive had it."""
    verbs = clues.lexicon.members("object-control")

    def change(call: App) -> Term:
        match call:
            case App(Const(name), (subject, Lam(_, clause) as infinitive)) if name in verbs:
                if is_call(clause, op.CLAUSE):
                    return _with_object(call, subject, infinitive, clause.args[0], clues)
            case App(Const(name), (subject, person)) if name in verbs:
                return _with_infinitive(call, subject, person, clues)
        return call

    return rewritten(term, change, at=verbs)


def with_promised_persons(term: Term, clues: Clues) -> Term:
    """The term in which *beloofde hem niet te roken* is a promise to him, and smokes nobody."""
    sets = clues.lexicon.members

    def change(call: App) -> Term:
        match call.args:
            case (subject, Lam(_, App(Const(op.CLAUSE), (said,))) as infinitive):
                verb = name_of(spine_of(said).core)
                if verb in sets("understood-object") or verb in sets("unaccusative"):
                    return _with_object(call, subject, infinitive, said, clues)
        return call

    return rewritten(term, change, at=sets("promising"))


def _with_infinitive(call: App, subject: Term, person: Term, clues: Clues) -> Term:
    """In *verbiedt boeren om te sproeien* the parser may say what the farmers are for."""
    if clues.is_in(clues.head_word(person), "purposeful"):
        return call
    for part in subterms(person):
        match part:
            case App(Const("∧" | op.SUCH), (noun, further)):
                aim = further.body if isinstance(further, Lam) else further
                if is_call(aim, "for") and is_call(aim.args[1], THAT.name):
                    doer, (infinitive,) = fresh(E), aim.args[1].args
                    deed = Lam(doer, replaced(infinitive, SOMEONE, doer))
                    return with_arguments(call, subject, replaced(person, part, noun), deed)
    return call


def _with_object(call: App, subject: Term, infinitive: Lam, said: Term, clues: Clues) -> Term:
    core = spine_of(said).core
    if not is_predication(core) or len(core.args) < 2:
        return call
    own, person, *rest = core.args
    comes_first = first_token(tokens_of(person)) == first_token(tokens_of(said))
    is_bare = is_call(person, op.SOME) and not tokens_of(person.head)
    if head_of(person) is None or is_bare or not comes_first:
        return call
    if clues.sort(person) is not Sort.BEING:
        return call
    without = replaced(infinitive, core, with_arguments(core, own, *rest))
    return with_arguments(call, subject, person, without)


def with_adverbials_of_governors(term: Term, clues: Clues) -> Term:
    """The term in which *probeert al maanden te stoppen* has tried for months.

    The parser gives the infinitive all that stands between it and the finite verb.
    """
    verbs = clues.lexicon.members("subject-control")

    def change(call: App) -> Term:
        *others, infinitive = call.args
        if name_of(call) not in verbs or not isinstance(infinitive, Lam):
            return call
        body = infinitive.body
        spine = spine_of(body.args[0] if is_call(body, op.CLAUSE) else body)
        raised = _opening_adverbials(spine.layers, last_token(tokens_of(call.head)), clues)
        kept = stacked([layer for layer in spine.layers if layer not in raised], spine.core)
        without = Lam(infinitive.var, App(body.head, (kept,)) if is_call(body, op.CLAUSE) else kept)
        return stacked(raised, App(call.head, (*others, without)))

    return rewritten(term, change, at=verbs)


def _opening_adverbials(layers: tuple[App, ...], verb: int, clues: Clues) -> list[App]:
    """Those from the verb on, up to the last one with a word of the set `of-governor`."""
    for count in range(len(layers), 0, -1):
        own = [union(map(tokens_of, (layer.head, *layer.args[:-1]))) for layer in layers[:count]]
        is_unbroken = union(own) == token_range(verb + 1, last_token(union(own)) + 1)
        if is_unbroken and any(clues.is_form(word, "of-governor") for word in members(own[-1])):
            return list(layers[:count])
    return []


def with_causatives(term: Term, clues: Clues) -> Term:
    """The term in which someone unsaid does the repairing in *laat zijn fiets repareren*."""
    sets = clues.lexicon.members

    def change(call: App) -> Term:
        match call:
            case App(Const(name), (subject, Lam(doer, said))) if name in sets("causative"):
                if report := _as_report(call, subject, doer, said, clues):
                    return report
                core = spine_of(said.args[0] if is_call(said, op.CLAUSE) else said).core
                if not is_predication(core) or len(core.args) < 2:
                    return call
                if name_of(core) in sets("unaccusative"):  # laat het glas vallen
                    said = replaced(said, core, with_arguments(core, *core.args[1:]))
                elif _may_be_doer(core, clues):
                    return call
                return with_arguments(call, subject, App(THAT, (replaced(said, doer, SOMEONE),)))
            case App(Const(name), (subject, thing, Lam(doer, said))) if name in sets("causative"):
                spine = spine_of(said)
                core = spine.core
                if is_predication(core) and len(core.args) == 1 and _undergoes(thing, core, clues):
                    done = replaced(spine.around(with_arguments(core, doer, thing)), doer, SOMEONE)
                    return with_arguments(call, subject, App(THAT, (done,)))
        return call

    return rewritten(term, change, at=sets("causative"))


def _as_report(call: App, subject: Term, doer: Var, said: Term, clues: Clues) -> Term | None:
    """*Laat weten niet te komen* has one verb, laten_weten, with an infinitive."""
    for layer in spine_of(said).layers:
        name = f"{name_of(call)}_{name_of(layer)}"
        if name in clues.lexicon.members("reporting"):
            verb = Const(name, type_of(call.head), tokens_of(call.head) | tokens_of(layer.head))
            reported = operator_call(op.CLAUSE, replaced(said, layer, layer.args[-1]))
            return App(verb, (subject, Lam(doer, reported)))
    return None


def _undergoes(thing: Term, core: App, clues: Clues) -> bool:
    """Whether a thing cannot be the one that does it: *laat de brug slopen*."""
    if name_of(core) in clues.lexicon.members("treatment"):
        return True
    return _is_deed(core, clues) and clues.sort(thing) is Sort.THING


def _may_be_doer(core: App, clues: Clues) -> bool:
    """Whether the object may really be the infinitive's subject: *laat de hond blaffen*."""
    is_being = clues.sort(core.args[1]) is Sort.BEING
    return is_being and not _is_deed(core, clues)


def _is_deed(core: App, clues: Clues) -> bool:
    return any(name_of(core) in clues.lexicon.members(x) for x in _DEEDS)


def with_clauses_of_governors(term: Term, clues: Clues) -> Term:
    """The term in which *weigert te betalen, omdat …* gives the reason for the refusal."""
    sets = clues.lexicon.members

    def is_apart(layer: App, subject: Var) -> bool:
        word = first_token(tokens_of(layer.head))
        if name_of(layer) not in sets("of-main-clause") or mentions(layer.args[0], [subject]):
            return False
        is_last = word > last_token(tokens_of(spine_of(layer).core))
        is_comment = is_last and name_of(layer) in sets("commenting")
        return is_comment or clues.tokens[word - 1].text == ","

    def change(call: App) -> Term:
        *others, infinitive = call.args
        if not (others and isinstance(infinitive, Lam) and is_predication(call)):
            return call
        body = infinitive.body
        while is_call(body, op.CLAUSE):
            body = body.args[0]
        raised = [layer for layer in spine_of(body).layers if is_apart(layer, infinitive.var)]
        name = name_of(call)
        if not raised or (name in sets("reporting") and name not in sets("subject-control")):
            return call
        without = replaced(infinitive, raised[0], raised[0].args[-1])
        return stacked(raised[:1], App(call.head, (*others, without)))

    return rewritten(term, change)
