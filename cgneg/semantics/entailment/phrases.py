"""Relations that have a phrase on one side, as in `%relation voetballen = spelen+voetbal`."""

from collections.abc import Iterator, Sequence

from cgneg.semantics.entailment.drs import OBJECT, Fact, Kind, equality
from cgneg.semantics.entailment.knowledge import PHRASE, FreeObject, Knowledge


def phrase_facts(facts: Sequence[Fact], knowledge: Knowledge) -> list[Fact]:
    """The further facts that follow from these by the relations of phrases."""
    found = [part for x in facts if x.kind is Kind.VERB for part in _spelt_out(x, knowledge)]
    if any(fact.name in knowledge.phrase_nouns for fact in facts):
        found += [phrase for phrase in phrases_in(facts) if phrase.name in knowledge.phrases]
    names = {fact.name for fact in facts}
    for frame in knowledge.free_objects:
        if frame.verb in names:
            found += _in_both_roles(frame, facts, knowledge)
    return found


def _in_both_roles(
    frame: FreeObject, facts: Sequence[Fact], knowledge: Knowledge
) -> Iterator[Fact]:
    """Who *speelt viool* also *speelt op een viool*, and the other way round."""
    events = {fact.args[0] for fact in facts if fact.name == frame.verb}
    things = {x.args[1] for x in knowledge.giving(facts, Fact(frame.noun, Kind.NOUN, ("", "")))}
    other_role = {OBJECT: frame.preposition, frame.preposition: OBJECT}
    for fact in facts:
        event, thing = fact.args
        if fact.name in other_role and event in events and thing in things:
            yield fact._replace(name=other_role[fact.name])


def phrases_in(facts: Sequence[Fact]) -> Iterator[Fact]:
    """Each verb, adjective or preposition with its noun, as one word: *jong+vrouw*, *in+tuin*."""
    nouns = [fact for fact in facts if fact.kind is Kind.NOUN]
    roles = [fact for fact in facts if fact.kind is Kind.ROLE]
    for noun in nouns:
        _, individual = noun.args
        hosts = [role.args[0] for role in roles if role.args[1] == individual]
        for fact in facts:
            first, second = fact.args
            if fact.kind is Kind.VERB and first in hosts:
                yield _joined(fact, noun, fact)
            elif fact.kind is Kind.QUALITY and second == individual:
                yield _joined(fact, noun, noun)
            elif fact.kind is Kind.ROLE and second == individual and fact.name != OBJECT:
                adverb = fact._replace(kind=Kind.QUALITY, args=(f"{fact.name} {first}", first))
                yield _joined(fact, noun, adverb)


def _joined(word: Fact, noun: Fact, like: Fact) -> Fact:
    name = word.name + PHRASE + noun.name
    return like._replace(name=name, word=f"{word.word} {noun.word}", setting=None)


def _spelt_out(verb: Fact, knowledge: Knowledge) -> Iterator[Fact]:
    """A verb that is a kind of a phrase, as that phrase's verb and object."""
    event, _ = verb.args
    for phrase in sorted(knowledge.concept(verb.name, verb.kind).kinds & knowledge.phrases):
        name, _, noun = phrase.partition(PHRASE)
        thing = f"{noun} of {event}"
        plain = verb._replace(setting=None)
        yield plain._replace(name=name)
        yield plain._replace(name=OBJECT, kind=Kind.ROLE, args=(event, thing))
        yield plain._replace(name=noun, kind=Kind.NOUN, args=(thing, thing))
        yield equality(thing, thing, verb.world)
