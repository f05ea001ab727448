"""Objects that the parser leaves outside their predicate, or puts in the wrong order."""

from cgneg.lexicon.shapes import RECIPIENT
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, rewritten, tokens_of
from cgneg.logic.terms import NOT, App, Const, E, Lam, T, Term, arrow, fresh, type_of
from cgneg.logic.token_sets import first_token
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.resolution.pair_sets import has_pair, pairs_of
from cgneg.semantics.spine import in_each_clause, is_predication, spine_of, stacked, with_arguments

_FOR = Const("for", arrow(E, T, T))


def with_objects_of_adjectives(term: Term, clues: Clues) -> Term:
    """The term in which *is zijn telefoon kwijt* is kwijt(hij, telefoon).

    The *het* of *het eens zijn* stands for nothing.
    """
    sets = clues.lexicon.members

    def change(call: App) -> Term:
        match call:
            case App(Const(name) as verb, (Const() as empty, said)) if verb.type == _FOR.type and (
                name in sets("raising") and _is_empty_object(empty, said, clues)
            ):
                linked = App(verb._replace(type=NOT.type), (said,))
                return operator_call(op.EXPLETIVE, empty, linked)
            case App(Const() as empty, (said,)) if _is_empty_object(empty, said, clues):
                return operator_call(op.EXPLETIVE, empty._replace(type=E), said)
            case App(Const("by" | "for" | "namely" | "during"), (entity, said)):
                spine = spine_of(said)
                core, name = spine.core, name_of(spine.core)
                if not is_predication(core) or len(core.args) > 1 or type_of(entity) != E:
                    return call
                if _is_empty_object(entity, said, clues):
                    return operator_call(op.EXPLETIVE, entity, said)
                if name in sets("transitive-adjective") and clues.sort(entity) is not Sort.TIME:
                    return spine.around(with_arguments(core, *core.args, entity))
        return call

    return rewritten(term, change)


def _is_empty_object(entity: Term, said: Term, clues: Clues) -> bool:
    sets, adjective = clues.lexicon.members, name_of(spine_of(said).core)
    return adjective in sets("takes-empty-object") and name_of(entity) in sets("anticipating")


def has_recipient(_: set[str], clues: Clues) -> bool:
    """Whether some word is an indirect object."""
    return RECIPIENT in clues.tree.roles


def with_recipients_placed(term: Term, clues: Clues) -> Term:
    """The term in which each indirect object stands where a reader looks for it.

    *Vraag het hem* asks him it, though *het* comes first. In *Dat lijkt me goed* it is not I who
    seem.
    """

    def change(call: App) -> Term:
        match call:
            case App(Const(), (subject, Const() as thing, person)) if type_of(person) == E:
                is_thing = thing.name in clues.lexicon.members("thing-pronoun")
                if is_thing and _is_recipient(thing, clues) and clues.sort(person) is Sort.BEING:
                    return App(call.head, (subject, person, thing))
            case App(Const(name) as verb, (person, said)) if verb.type == _FOR.type:
                if name in clues.lexicon.members("raising") and _is_recipient(person, clues):
                    return App(_FOR, (person, App(verb._replace(type=NOT.type), (said,))))
        return call

    return rewritten(term, change)


def _is_recipient(entity: Term, clues: Clues) -> bool:
    word = clues.head_word(entity)
    return word is not None and clues.tree.roles[word] == RECIPIENT


def with_time_as_object(term: Term, clues: Clues) -> Term:
    """The term in which the time of *eist zes jaar* is what is asked for, and not how long."""

    def change(call: App) -> Term:
        if not is_call(call, "during"):
            return call
        time, spine = call.args[0], spine_of(call.args[1])
        core = spine.core
        if is_predication(core) and _is_missed_object(time, core, clues):
            return spine.around(with_arguments(core, *core.args, time))
        if not (is_predication(core) and is_call(time, op.SOME, op.SUCH)):
            return call
        if len(core.args) > 1 and not _is_price(core, clues):
            return call
        if name_of(core) not in clues.lexicon.members("time-object"):
            return call
        return spine.around(with_arguments(core, *core.args, time))

    return rewritten(term, change, at=("during",))


def _is_missed_object(entity: Term, core: App, clues: Clues) -> bool:
    """Whether it is the *niets* of *herinnert zich niets*, which is no measure."""
    is_pronoun = clues.is_in(clues.head_word(entity), "takes-adjective")
    has_object = any(not clues.is_in(clues.head_word(x), "no-subject") for x in core.args[1:])
    return is_pronoun and not has_object and name_of(core) in clues.lexicon.members("agentive")


def _is_price(core: App, clues: Clues) -> bool:
    """Whether the verb's one object is who pays, as in *kost de staat miljoenen*."""
    return len(core.args) == 2 and name_of(core) in clues.lexicon.members("costing")


def with_fronted_object(term: Term, clues: Clues) -> Term:
    """The term in which the opening phrase of *Hoeveel kost dat?* is an object, and no measure."""

    def change(call: App) -> Term:
        if not (is_call(call, "during") and first_token(tokens_of(call.args[0])) == 0):
            return call
        entity, spine = call.args[0], spine_of(call.args[1])
        core = spine.core
        if not is_predication(core) or len(core.args) > 1:
            return call
        word = clues.head_word(entity)
        if clues.sort(entity) is Sort.TIME or clues.is_in(word, "measure"):
            return call
        return spine.around(with_arguments(core, *core.args, entity))

    return rewritten(term, change)


def with_results(term: Term, clues: Clues) -> Term:
    """The term in which the door of *verft de deur groen* gets green, and not the painting."""
    results = pairs_of(clues.lexicon, "resultative")

    def change(clause: Term) -> Term:
        layers, core = spine_of(clause)
        if not is_predication(core) or [*map(type_of, core.args)] != [E, E]:
            return clause
        adverbs = {first_token(tokens_of(x.head)): x for x in layers if len(x.args) == 1}
        wanted = results.get(name_of(core), ())
        word = next((at for at, adverb in adverbs.items() if name_of(adverb) in wanted), None)
        if word is None:
            return clause
        is_graded = word - 1 in adverbs and clues.is_form(word - 1, "result-degree")
        *degrees, adjective = [adverbs[at] for at in range(word - is_graded, word + 1)]
        thing = fresh(E)
        result = Lam(thing, stacked(degrees, with_arguments(adjective, thing)))
        others = [layer for layer in layers if layer not in (*degrees, adjective)]
        return stacked(others, with_arguments(core, *core.args, result))

    return in_each_clause(term, change)


def may_have_result(names: set[str], clues: Clues) -> bool:
    """Whether a term with these constants can have anything for `with_results`."""
    return has_pair(names, pairs_of(clues.lexicon, "resultative"))


def with_partitives(term: Term, clues: Clues) -> Term:
    """The term in which *geen van de gasten* ranges over the guests, and not over things."""

    def change(call: App) -> Term:
        match call:
            case App(Const(op.SUCH), (App(Const() as word, (Lam() as thing,)), Lam() as part)):
                is_alone = tokens_of(thing) | word.tokens == word.tokens
                if is_alone and clues.is_form(first_token(word.tokens), "partitive-pronoun"):
                    return App(word, (part,))
        return call

    return rewritten(term, change)


def with_clauses_as_subjects(term: Term, clues: Clues) -> Term:
    """The term in which the clause of *dat ze wint, verrast de trainer* does the surprising."""

    def change(call: App) -> Term:
        if not (is_predication(call) and len(call.args) == 2):
            return call
        person, clause = call.args
        opens = first_token(tokens_of(clause)) < first_token(tokens_of(call.head))
        is_fronted = is_call(clause, "that", "whether") and opens
        return App(call.head, (clause, person)) if is_fronted else call

    return rewritten(term, change, at=clues.lexicon.members("affecting"))


def with_judges_as_subjects(term: Term, clues: Clues) -> Term:
    """The term in which the aunt of *niet groeten vindt mijn tante onbeschoft* does the finding."""

    def change(call: App) -> Term:
        match call.args:
            case (App(Const("that")) as clause, judge, Lam() as verdict):
                return App(call.head, (judge, clause, verdict))
        return call

    return rewritten(term, change, at=clues.lexicon.members("finding"))
