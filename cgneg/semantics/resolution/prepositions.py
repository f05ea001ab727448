"""The objects of prepositions: those that stand apart from them, and those that are a verb's.

*Hij denkt nergens aan* first gets its object, aan(@no(ding), denken(hij)), and that then becomes
the verb's own argument: denken_aan(hij, @no(ding)).
"""

from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import BEING, PASSIVE, SOMEONE
from cgneg.logic import operators as op
from cgneg.logic.queries import (
    constant_names,
    head_of,
    is_call,
    name_of,
    operator_call,
    replaced,
    rewritten,
    tokens_of,
)
from cgneg.logic.terms import (
    PROPERTY,
    App,
    Arrow,
    Const,
    E,
    Lam,
    T,
    Term,
    Var,
    arrow,
    fresh,
    subterms,
    type_of,
)
from cgneg.logic.token_sets import TokenSet, count_tokens, first_token, last_token, members, single
from cgneg.parsing.dependencies import dependents_of
from cgneg.semantics.resolution.clues import Clues, Sort, has_complement
from cgneg.semantics.resolution.pair_sets import has_pair, pairs_of
from cgneg.semantics.resolution.voice import passives_taken_for_actives
from cgneg.semantics.spine import (
    is_layer,
    is_predication,
    participants_of,
    spine_of,
    with_arguments,
)


def with_gaps_filled(term: Term, clues: Clues) -> Term:
    """The term in which each stranded preposition has the nearest `@pronoun` before it.

    A pronoun that no preposition takes is an adverb of place, or an expletive.
    """
    objects = _objects_of_gaps(term)
    taken = {tokens_of(pronoun.head) for pronoun in objects.values()}

    def filled(argument: Term) -> Term:
        if not (isinstance(argument, Const) and argument.name == op.GAP):
            return argument
        pronoun = objects.get(argument.tokens)
        if pronoun is None:
            return SOMEONE
        thing, adverbial = pronoun.args
        is_direction = clues.is_form(first_token(argument.tokens), "directional")
        return adverbial.args[0] if is_direction and is_call(adverbial, "at") else thing

    def change(call: App) -> Term:
        if is_call(call, op.PRONOUN):
            adverbial = call.args[1]
            if tokens_of(call.head) in taken and isinstance(adverbial, App):
                return adverbial.args[-1]
            return adverbial
        match call:
            case App(Const(_, Arrow(_, rest)) as head, (Const(op.GAP, _, gap), clause)):
                if gap not in objects:  # the word is an adverb after all
                    return App(head._replace(type=rest), (clause,))
        return App(call.head, tuple(map(filled, call.args)))

    return rewritten(term, change)


def with_pronouns_as_adverbs(term: Term, _: Clues) -> Term:
    """The term in which each `@pronoun` is an adverb of place or an expletive, for lack of gaps."""
    return rewritten(term, lambda call: call.args[1], at=(op.PRONOUN,))


def has_no_gap(names: set[str], _: Clues) -> bool:
    """Whether no preposition is stranded."""
    return op.GAP not in names


def _objects_of_gaps(term: Term) -> dict[TokenSet, App]:
    """For the tokens of each gap that has one, its `@pronoun`."""
    parts = list(subterms(term))
    free = {tokens_of(part.head): part for part in parts if is_call(part, op.PRONOUN)}
    gaps = {part.tokens for part in parts if isinstance(part, Const) and part.name == op.GAP}
    gaps = {gap for gap in gaps if count_tokens(gap) == 1}  # voor het eerst is no preposition
    objects = {}
    for gap in sorted(gaps):
        earlier = [tokens for tokens, each in free.items() if tokens < gap and _reaches(each, gap)]
        if earlier:
            objects[gap] = free.pop(max(earlier))
    return objects


def _reaches(pronoun: App, gap: TokenSet) -> bool:
    """A relative pronoun is a variable, and so can only fill a gap in its own clause."""
    entity, clause = pronoun.args
    return not isinstance(entity, Var) or bool(tokens_of(clause) & gap)


def with_double_prepositions(term: Term, _: Clues) -> Term:
    """The term in which a preposition before a prepositional phrase is one with that: out_of."""

    def change(call: App) -> Term:
        match call:
            case App(
                Const() as outer,
                (
                    App(Const(op.NAMED), (App(Const() as inner, (entity, Const(SOMEONE.name))),)),
                    said,
                ),
            ) if inner.name != "at" and type_of(entity) == E and is_layer(call):
                return App(_with_preposition(outer, inner), (entity, said))
        return call

    return rewritten(term, change)


@lru_cache(16)
def _pronominal_words(lexicon: Lexicon) -> frozenset[str]:
    """*Ervoor* and its like, and the *eraan* of each pair in the set `empty-pronoun`."""
    prepositions = set[str]().union(*pairs_of(lexicon, "empty-pronoun").values())
    joined = (er + each for er in lexicon.members("existential") for each in prepositions)
    return frozenset({*pairs_of(lexicon, "pronominal"), *joined})


def may_have_object(names: set[str], clues: Clues) -> bool:
    """Whether a term with these constants can have anything for `with_prepositional_objects`."""
    lexicon = clues.lexicon
    if has_pair(names, pairs_of(lexicon, "prepositional")) or op.GAP in names:
        return True
    if not names.isdisjoint(_pronominal_words(lexicon)):
        return True
    return SOMEONE.name in names and not names.isdisjoint(lexicon.members("agent"))


def with_prepositional_objects(term: Term, clues: Clues) -> Term:
    """The term with prepositional objects, and the agents of passives, as their verbs' own."""

    def change(call: App) -> Term:
        last = type(call.args[-1])
        if last is not App:
            return (_regained(call, clues) if last is Lam else None) or call
        if len(call.args) == 1:
            return _with_pronominal_predicate(call, clues) or call
        return _absorbed(call, clues) or call

    return rewritten(term, change)


def may_have_noun_with_object(names: set[str], clues: Clues) -> bool:
    """Whether a term with these constants can have anything for `with_objects_of_nouns`."""
    return has_pair(names, pairs_of(clues.lexicon, "noun-preposition"))


def with_objects_of_nouns(term: Term, clues: Clues) -> Term:
    """The term in which *op vuurwerk* belongs to *een verbod*, and not to the verb of that noun."""
    if op.SHARED in constant_names(term):
        return term  # a noun that several phrases share must stay the same in each of them
    governed = pairs_of(clues.lexicon, "noun-preposition")

    def asks_for(noun_phrase: Term, preposition: Const, clause: Term) -> bool:
        word = clues.head_word(noun_phrase) if is_call(noun_phrase, op.SOME, op.NO, "ι") else None
        noun = None if word is None else clues.tree.leaves[word]
        # With hebben the phrase may come first: van voetbal heb ik geen verstand.
        sets, verb = clues.lexicon.members, name_of(spine_of(clause).core)
        is_there = verb in sets("having") or verb == BEING.name
        is_had = is_there and preposition.name not in sets("locative")
        if noun is None or (noun.head > first_token(preposition.tokens) and not is_had):
            return False
        # A definite subject has a phrase apart from it only after the verbs.
        verbs = tokens_of(head_of(spine_of(clause).core) or preposition)
        is_between = noun.head + 1 < first_token(preposition.tokens) < last_token(verbs)
        if is_between and is_call(noun_phrase, "ι") and clues.tree.roles[noun.head] == "su":
            return False
        is_placed = verb in sets("needs-place") and preposition.name in sets("locative")
        return preposition.name in governed.get(noun.lemma, ()) and not is_placed

    def change(call: App) -> Term:
        preposition = head_of(call)
        if not (preposition and len(call.args) == 2 and is_layer(call)):
            return call
        its_object, clause = call.args
        nouns = (x for x in participants_of(clause) if asks_for(x, preposition, clause))
        noun = next(nouns, None)
        if noun is None or type_of(its_object) != E or clues.sort(its_object) is Sort.TIME:
            return call
        if clues.has_pair(call, "adverbial-phrase") and not is_call(its_object, "ι"):
            return call  # de rente zal op korte termijn dalen
        thing = fresh(E)
        relation = App(preposition._replace(type=arrow(E, E, T)), (thing, its_object))
        return replaced(clause, noun, operator_call(op.SUCH, noun, Lam(thing, relation)))

    return rewritten(term, change, at=pairs_of(clues.lexicon, "noun-preposition", by_last=True))


def _absorbed(call: App, clues: Clues) -> Term | None:
    """The clause that a prepositional phrase modifies, with that phrase's object as an argument."""
    preposition, members = head_of(call), clues.lexicon.members
    if not (preposition and preposition.tokens and len(call.args) == 2 and is_layer(call)):
        return None
    its_object, spine = call.args[0], spine_of(call.args[1])
    is_relative = is_call(spine.core, op.CLAUSE) and not spine.layers  # de bus waarop ik wacht
    if is_relative and preposition.name not in members("agent"):
        assert isinstance(spine.core, App)
        inside = _absorbed(App(preposition, (its_object, spine.core.args[0])), clues)
        return inside and App(spine.core.head, (inside,))
    if idiom := _without_pronoun(preposition, its_object, spine.core, clues):
        return spine.around(idiom)
    core, verb = spine.core, head_of(spine.core)
    if not (verb and is_predication(core)) or is_call(its_object, op.CLAUSE):
        return None
    if announced := _with_announced_clause(preposition, its_object, core, clues):
        return spine.around(announced)
    if preposition.name in pairs_of(clues.lexicon, "prepositional").get(verb.name, ()):
        may_be_time = preposition.name in members("temporal-preposition")  # wachten op maandag
        is_time = may_be_time and clues.sort(its_object) is Sort.TIME
        is_reason = clues.is_form(first_token(preposition.tokens), "commenting")  # waarom
        if (
            is_time
            or is_reason
            or clues.has_pair(call, "comment-phrase")
            or _has_rival(call, clues)
        ):
            return None
        joined = App(_with_preposition(verb, preposition), core.args)
        return spine.around(with_arguments(joined, *core.args, its_object))
    lacks_agent = name_of(core.args[0]) == SOMEONE.name and _is_passive(verb, clues)
    if preposition.name in members("agent") and lacks_agent and _is_individual(its_object):
        word, is_fronted = clues.head_word(its_object), first_token(preposition.tokens) == 0
        if is_fronted and clues.is_in(word, "inanimate"):
            return None  # a cause: door de mist werden vluchten geschrapt
        if verb.name in members("agentive") and clues.is_in(word, "cause-noun"):
            return None
        verb = verb._replace(tokens=verb.tokens | preposition.tokens)
        return spine.around(App(verb, (its_object, *core.args[1:])))
    return None


def _has_rival(phrase: App, clues: Clues) -> bool:
    """Whether the verb's own phrase comes later: *wacht op het perron op de trein*."""
    tree, word = clues.tree, first_token(tokens_of(phrase.head))
    later = (i for i in dependents_of(tree.heads[word], tree.heads) if i > word)
    if not any(tree.roles[i] == "mod" and clues.spelt(single(i)) == name_of(phrase) for i in later):
        return False
    return clues.has_pair(phrase, "adverbial-phrase") or clues.is_in(
        clues.head_word(phrase.args[0]), "site"
    )


def _without_pronoun(preposition: Const, pronoun: Term, core: Term, clues: Clues) -> Term | None:
    """The verb with *er* and its preposition as a particle, if *er* names nothing: eraan_komen."""
    sets, verb = clues.lexicon.members, head_of(core)
    if not (verb and isinstance(core, App)) or name_of(pronoun) not in sets("anticipating"):
        return None
    if f"{verb.name}+{preposition.name}" not in sets("empty-pronoun"):
        return None
    words = verb.tokens | preposition.tokens | tokens_of(pronoun)
    particle = min(sets("existential")) + preposition.name
    name = preposition.name if verb.name == BEING.name else f"{particle}_{verb.name}"
    return App(Const(name, verb.type, words), core.args)


def _with_pronominal_predicate(call: App, clues: Clues) -> Term | None:
    """In *het lijkt erop dat* the parser has *erop* as a predicate, which is said of the clause."""
    match call:
        case App(Const() as verb, (App(Const() as word, (clause,)),)) if is_call(clause, "that"):
            for plain in pairs_of(clues.lexicon, "pronominal").get(word.name, ()):
                if _may_announce(verb.name, plain, clues):
                    joined = _with_preposition(verb, word._replace(name=plain))
                    return App(joined._replace(type=PROPERTY), (clause,))
    return None


def _with_announced_clause(
    preposition: Const, its_object: Term, core: App, clues: Clues
) -> Term | None:
    """In *zorgt ervoor dat* the clause is the preposition's object, and *er* only announces it.

    The parser gives that clause to the verb, or else to the word *ervoor*.
    """
    verb = head_of(core)
    assert verb
    is_pronoun = name_of(its_object) in clues.lexicon.members("anticipating")
    if is_pronoun and has_complement(core) and _may_announce(verb.name, preposition.name, clues):
        joined = App(_with_preposition(verb, preposition), core.args)
        return operator_call(op.EXPLETIVE, its_object, joined)
    for plain in pairs_of(clues.lexicon, "pronominal").get(preposition.name, ()):
        if _may_announce(verb.name, plain, clues):
            joined = App(_with_preposition(verb, preposition._replace(name=plain)), core.args)
            return with_arguments(joined, *core.args, its_object)
    return None


def _may_announce(verb: str, preposition: str, clues: Clues) -> bool:
    """Whether the verb can have a clause as the object of this preposition."""
    sets = clues.lexicon.members
    return any(f"{verb}+{preposition}" in sets(name) for name in ("prepositional", "announcing"))


def _regained(call: App, clues: Clues) -> Term | None:
    """In *slaagt er niet in te winnen* the parser may give *er … in* to the infinitive."""
    verb, infinitive = head_of(call), call.args[-1]
    if not (verb and isinstance(infinitive, Lam) and is_call(infinitive.body, op.CLAUSE)):
        return None
    for layer in spine_of(infinitive.body.args[0]).layers:
        preposition, pronoun = head_of(layer), name_of(layer.args[0])
        announces = pronoun in clues.lexicon.members("anticipating")
        if preposition and announces and _may_announce(verb.name, preposition.name, clues):
            without = replaced(infinitive, layer, layer.args[-1])
            return App(_with_preposition(verb, preposition), (*call.args[:-1], without))
    return None


def _with_preposition(verb: Const, preposition: Const) -> Const:
    return Const(f"{verb.name}_{preposition.name}", verb.type, verb.tokens | preposition.tokens)


def _is_passive(verb: Const, clues: Clues) -> bool:
    leaves = filter(None, (clues.tree.leaves[i] for i in members(verb.tokens)))
    is_marked = any(leaf.category.atom.has(PASSIVE) for leaf in leaves)
    return is_marked or bool(verb.tokens & passives_taken_for_actives(clues))


def _is_individual(term: Term) -> bool:
    return type_of(term) == E and not is_call(term, "that")
