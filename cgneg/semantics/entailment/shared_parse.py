"""Giving the words that two sentences share the same parse in both.

Two sentences that differ a little often get different parses of what they have in common, and then
nothing can be proved. So one sentence is given another of its readings, which the parse of the
other sentence suggests:

- To take a modifier out of a derivation leaves a derivation. So the term of a longer sentence,
  without the modifiers that a shorter one lacks, is a reading of the shorter one.
- In *cuts a tomato in slices*, the last phrase may go with the verb or with the noun. Where the
  other sentence has these words and it goes with the noun there, it can do so here.
- In *gave a book to Ben*, the last phrase goes with the verb if the other has *gave Ben a book*.
- *Is disappointed* may be a passive or an adjective. It is the adjective if it is that there.
- A noun or verb may get another lemma in each sentence. It has the same in both.
"""

from collections.abc import Iterator
from functools import partial

from cgneg.logic.queries import rewritten
from cgneg.logic.terms import (
    AND,
    PROPERTY,
    App,
    Const,
    E,
    Lam,
    T,
    Term,
    Var,
    arrow,
    constants_in,
    subterms,
)
from cgneg.logic.token_sets import (
    contains,
    count_tokens,
    first_token,
    last_token,
    members,
)
from cgneg.semantics.entailment.pruning import SharedReading, pruned
from cgneg.semantics.entailment.to_drs.known_lemmas import is_noun, with_leaves
from cgneg.semantics.entailment.to_drs.term_parts import (
    is_formula,
    is_individual,
    is_unsaid,
    variables,
)
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold


def in_agreement(own: SharedReading, other: SharedReading) -> SharedReading | None:
    """Another reading of one sentence that agrees better with the other's, if there is one."""
    return (
        pruned(other, own.sentence.tokens)
        or _reattached(own, other.sentence)
        or _detached(own, other)
        or _as_adjective(own, other.sentence)
        or _with_recipient(own, other.term)
        or _with_same_lemmas(own, other.sentence)
    )


def _with_same_lemmas(own: SharedReading, other: TaggedSentence) -> SharedReading | None:
    """The reading in which words have the lemmas that the other sentence gives them."""
    models = {fold(other.tokens[x.head].text): x for x in filter(None, other.tree.leaves)}
    changed = {}
    for leaf in filter(None, own.sentence.tree.leaves):
        model = models.get(fold(own.sentence.tokens[leaf.head].text))
        if model is None or (
            model.lemma == leaf.lemma and (not is_noun(leaf) or model.tag == leaf.tag)
        ):
            continue
        if leaf.is_verb == model.is_verb and not (leaf.entry.term or model.entry.term):
            changed[leaf] = leaf._replace(lemma=model.lemma, tag=model.tag)
    return SharedReading(*with_leaves(own.sentence, own.term, changed)) if changed else None


def _with_recipient(own: SharedReading, other: Term) -> SharedReading | None:
    """*Gave a book to Ben* with *to Ben* on the verb, if the other sentence has two objects."""
    if not any(word.type == arrow(E, E, E, T) for word in constants_in(other)):
        return None
    prepositions = own.sentence.lexicon.members("recipient")

    def on_verb(call: App) -> Term:
        match call:
            case App(Const("∧"), (App(Const("∧"), (noun, App(Const() as word, (_, to)))), clause)):
                if word.name in prepositions and is_individual(to):
                    return App(AND, (noun, App(word._replace(type=arrow(E, T, T)), (to, clause))))
        return call

    term = rewritten(own.term, on_verb)
    return None if term == own.term else own._replace(term=term)


def _as_adjective(own: SharedReading, other: TaggedSentence) -> SharedReading | None:
    """The reading in which a participle names a state, if the other sentence has it so."""
    adjectives = {word.name for word in constants_in(other.term) if word.type == PROPERTY}
    for part in subterms(own.term):
        match part:
            case App(Const(name, _, tokens), (agent, patient)) if tokens and is_unsaid(agent):
                index = last_token(tokens)
                word, leaf = fold(own.sentence.tokens[index].text), own.sentence.tree.leaves[index]
                if leaf and name in adjectives and is_individual(patient):  # is gezwollen
                    intransitive = partial(_as_state, Const(name, PROPERTY, tokens))
                    if _has_participle(other, word) or count_tokens(tokens) == 1:
                        return own._replace(term=rewritten(own.term, intransitive))
                if leaf and word in adjectives and is_individual(patient):
                    term = rewritten(own.term, partial(_as_state, Const(word, PROPERTY, tokens)))
                    participles = (own.sentence.tree.leaves[i] for i in members(tokens))  # been
                    adjective = {
                        x: x._replace(tag="ADJ") for x in participles if x and x.tag == "VERB.part"
                    }
                    return SharedReading(*with_leaves(own.sentence, term, adjective))
    return None


def _has_participle(sentence: TaggedSentence, form: str) -> bool:
    participles = members(sentence.marked("VERB.part"))
    return any(fold(sentence.tokens[index].text) == form for index in participles)


def _as_state(adjective: Const, call: App) -> Term:
    """Turn `verb(_, x)` into `adjective(x)`, if the verb has the adjective's token."""
    match call:
        case App(Const(_, _, tokens), (agent, patient)) if tokens & adjective.tokens:
            if is_unsaid(agent) and contains(tokens, last_token(adjective.tokens)):
                return App(adjective, (patient,))
    return call


def _reattached(own: SharedReading, other: TaggedSentence) -> SharedReading | None:
    """The reading with each prepositional phrase on the noun that it has in the other sentence."""
    term = own.term
    for noun, preposition in _noun_phrases_of(other, own.sentence):
        if own.sentence.tree.heads[preposition] != noun and (host := _phrase_of(noun, term)):
            term = rewritten(term, partial(_said_of, host, preposition))
    return None if term == own.term or variables(term) else own._replace(term=term)


def _detached(own: SharedReading, other: SharedReading) -> SharedReading | None:
    """The reading with a phrase moved from its noun to the verb, which the other sentence has.

    A phrase before the first verb stays: that of *no man in the garden sleeps* is the noun's.
    """
    first_verb = first_token(own.sentence.verbs)
    adverbials = {
        _wording(part.head, part.args[0])
        for part in subterms(other.term)
        if isinstance(part, App) and len(part.args) == 2 and is_formula(part.args[1])
    }

    def on_verb(call: App) -> Term:
        match call:
            case App(Const("∧"), (App(Const("∧"), (noun, App(Const() as word, (_, to)))), clause)):
                is_late = first_token(word.tokens) > first_verb >= 0
                if is_late and not variables(to) and _wording(word, to) in adverbials:
                    return App(AND, (noun, App(word._replace(type=arrow(E, T, T)), (to, clause))))
        return call

    term = rewritten(own.term, on_verb)
    return None if term == own.term else own._replace(term=term)


def _wording(*terms: Term) -> tuple[str, ...]:
    return tuple(word.name for term in terms for word in constants_in(term))


def _noun_phrases_of(model: TaggedSentence, sentence: TaggedSentence) -> Iterator[tuple[int, int]]:
    """Each noun of the sentence with the preposition after it, if the model joins two such words.

    They are alike if the preposition is the same, and so is the word on one side of it.
    """
    joined = {
        pair
        for index in members(model.marked("ADP"))
        if index > 0 and model.tree.heads[index] == index - 1
        for pair in _neighbours(index, model)
    }
    if not joined:
        return
    for index in members(sentence.marked("NOUN", "PRON")):
        if joined.intersection(_neighbours(index + 1, sentence)):
            yield index, index + 1


def _neighbours(index: int, sentence: TaggedSentence) -> list[tuple[str, ...]]:
    """A word with the one before it, and with the one after it."""
    pairs = sentence.tokens[index - 1 : index + 1], sentence.tokens[index : index + 2]
    return [tuple(fold(token.text) for token in pair) for pair in pairs]


def _phrase_of(noun: int, term: Term) -> Term | None:
    """What stands for the phrase with this noun: its variable, or its description."""
    descriptions: dict[Var, Term] = {}
    for part in subterms(term):
        match part:
            case App(Const("ι"), (Lam(var, _),)):
                descriptions[var] = part
            case App(Const(_, _, tokens), (Var() as var,)) if contains(tokens, noun):
                return descriptions.get(var, var)
    return None


def _said_of(host: Term, preposition: int, call: App) -> Term:
    """Turn `in(y, p)` into `in(host, y) ∧ p`, if this is that preposition."""
    match call:
        case App(Const(name, _, tokens), (place, clause)) if contains(tokens, preposition):
            if is_formula(clause) and is_individual(place):
                return App(AND, (App(Const(name, arrow(E, E, T), tokens), (host, place)), clause))
    return call
