"""What the lexicon knows of how words relate, and what some facts bring with them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon, Relation
from cgneg.semantics.entailment.drs import (
    NOUN,
    OBJECT,
    OF,
    PLURAL,
    QUALITY,
    ROLE,
    THING,
    TWO,
    VERB,
    Fact,
    Referent,
)

LONGEST_CHAIN = 3
SHORTEST_PART = 3  # of a compound
PHRASE = "+"  # joins the two words of a phrase in a relation: spelen+voetbal


class Knowledge:
    def __init__(self, relations: Iterable[Relation], lexicon: Lexicon) -> None:
        self.members = lexicon.members
        self._wider: dict[str, set[str]] = {}
        self._excluded: set[tuple[str, str]] = set()
        for first, excludes, second in relations:
            if excludes:
                self._excluded |= {(first, second), (second, first)}
            else:
                self._wider.setdefault(first, set()).add(second)
        self._compounds = "last" in lexicon.members("compound-head")
        self.kinds_of = lru_cache(1 << 14)(self._kinds_of)

    def _kinds_of(self, name: str) -> frozenset[str]:
        found = {name}
        for _ in range(LONGEST_CHAIN):
            found = found.union(*(self._wider.get(one, ()) for one in found))
        return frozenset(found)

    def gives(self, fact: Fact, goal: Fact) -> bool:
        """Whether what the fact says is a case of what the goal says."""
        if ROLE in (fact.kind, goal.kind):  # in is an object and an object is on, but in is not on
            is_wider = fact.name == goal.name or goal.name in self._wider.get(fact.name, ())
            return is_wider and fact.kind == goal.kind
        if goal.name in self.kinds_of(fact.name):
            return True
        if not (fact.word and fact.name.replace("_", "").isalpha() and goal.name.isalpha()):
            return False
        is_head = fact.name.endswith(goal.name) and fact.kind == goal.kind == NOUN
        shorter = min(len(fact.name) - len(goal.name), len(goal.name))
        is_compound = self._compounds and is_head and shorter >= SHORTEST_PART
        return is_compound or (fact.word == goal.word and fact.kind != QUALITY != goal.kind)

    def excludes(self, fact: Fact, goal: Fact) -> bool:
        """Only what is predicated: a big dog and a small dog are two dogs."""
        return goal.time is not None and (fact.name, goal.name) in self._excluded

    def implied(self, facts: Sequence[Fact], every_phrase: bool = False) -> Iterator[Fact]:
        said: dict[Referent, list[Fact]] = defaultdict(list)  # by subject
        events: dict[Referent, list[Fact]] = defaultdict(list)
        roles: dict[Referent, list[Fact]] = defaultdict(list)  # by host
        for fact in (fact for fact in facts if fact.name != THING):
            (roles if fact.kind == ROLE else events)[fact.args[0]].append(fact)
            said[fact.args[1]] += [fact] * (fact.kind != ROLE)
        for first, second in (own for own in events.values() if len(own) == 2):
            yield from self._pair(first, said[first.args[1]], said[second.args[1]])
        for fact in (fact for fact in facts if fact.name != THING):
            if fact.kind == ROLE:
                yield from self._reattached(fact, facts)
                yield from self._shared(fact, said[fact.args[1]], events[fact.args[0]])
            else:
                yield from self._spelt_out(fact, events[fact.args[1]])
            for phrase in _phrases(fact, said, roles):
                yield from [phrase] * (every_phrase or phrase.name in self._wider)

    def _pair(self, verb: Fact, first: list[Fact], second: list[Fact]) -> Iterator[Fact]:
        """A man and a woman who do something are two people who do it."""
        both = f"both of {verb.args[0]}"
        one, other = ({k for x in own for k in self.kinds_of(x.name)} for own in (first, second))
        yield verb._replace(args=(verb.args[0], both))
        for name in (THING, PLURAL, TWO, *sorted(one & other - self.kinds_of(verb.name))):
            yield Fact(name, NOUN, (both, both))

    def _reattached(self, role: Fact, facts: Sequence[Fact]) -> Iterator[Fact]:
        """Where an event is, its participants are; a phrase on an object may be the verb's."""
        (host, other), is_place = role.args, role.name in self.members("place")
        for fact in facts if role.name != OBJECT else ():
            first, second = fact.args
            if first == host and second != other and is_place:
                yield role._replace(args=(second, other))
            elif second == host and (fact.kind == ROLE or (fact.kind == VERB and is_place)):
                yield role._replace(args=(first, other))

    def _shared(self, role: Fact, of_other: list[Fact], verbs: list[Fact]) -> Iterator[Fact]:
        """Who wears a hat is with a hat; a dog with a white coat is white, a cup of gold gold."""
        host, other = role.args
        having = [x for x in verbs if role.name == OBJECT and x.name in self.members("having")]
        for verb in having:
            yield from (Fact(x, ROLE, (verb.args[1], other)) for x in sorted(self.members("with")))
        owners = [verb.args[1] for verb in having] + [host] * (role.name in self.members("with"))
        if any(fact.name in self.members("covering") for fact in of_other):
            qualities = [fact for fact in of_other if fact.kind == QUALITY]
            yield from (x._replace(args=(x.args[0], owner)) for x in qualities for owner in owners)
        if role.name == OF or role.name in self.members("of"):
            stuffs = (fact for fact in of_other if fact.name in self.members("material"))
            yield from (fact._replace(args=(fact.args[0], host)) for fact in stuffs)

    def _spelt_out(self, fact: Fact, hosts: list[Fact]) -> Iterator[Fact]:
        event, subject = fact.args
        if fact.is_plural:
            yield Fact(PLURAL, QUALITY, fact.args)
        for verb in (host for host in hosts if host.name in self.members("appearance")):
            yield fact._replace(args=(event, verb.args[1]))  # what looks old is old
        for name in sorted(self._wider.get(fact.name, ())) if fact.kind == VERB else ():
            verb_name, is_phrase, noun = name.partition(PHRASE)
            if is_phrase:
                thing = f"{noun} of {event}"
                yield fact._replace(name=verb_name, args=(event, subject))
                yield Fact(OBJECT, ROLE, (event, thing))
                yield from (Fact(x, NOUN, (thing, thing), None, fact.word) for x in (noun, THING))


def _phrases(
    fact: Fact, said: dict[Referent, list[Fact]], roles: dict[Referent, list[Fact]]
) -> Iterator[Fact]:
    """A word with a noun, as one word: jong+vrouw, spelen+voetbal, in+tuin."""
    event, subject = fact.args
    others = [role.args[1] for role in roles[event]] if fact.kind == VERB else [subject]
    for noun in (x for other in others for x in said[other] if x.kind == NOUN != fact.kind):
        name, word = fact.name + PHRASE + noun.name, f"{fact.word} {noun.word}"
        if fact.kind == ROLE:
            yield Fact(name, QUALITY, (f"{name} at {event}", event), None, word)
        else:
            yield (fact if fact.kind == VERB else noun)._replace(name=name, word=word)


@lru_cache(16)
def knowledge_of(lexicon: Lexicon) -> Knowledge:
    return Knowledge((x for x in lexicon.semantics if isinstance(x, Relation)), lexicon)
