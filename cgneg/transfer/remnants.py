"""What is left of a clause after an ellipsis, which English completes with an auxiliary.

*Jan slaapt, maar Marie niet* gives *but Marie does not*, since *Marie* stands for the subject. Any
other remnant follows its negation: *ik ken Jan, maar Piet niet* gives *but not Piet*.
"""

from typing import TYPE_CHECKING, NamedTuple

from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.cue_hosts import stands_for_clause

if TYPE_CHECKING:
    from cgneg.transfer.source_sentence import Source

_PARTICLE_ROLES = "mod", "remnant"


class Remnant(NamedTuple):
    particles: list[int]  # the words that end it and say whether it holds: ook niet, wel
    negation: int | None  # the one of those that denies it
    antecedent: int | None  # the highest verb of the clause that it repeats
    is_subject: bool


def remnants_in(source: "Source") -> dict[int, Remnant]:
    """Find each phrase without a verb that ends in a word such as *niet* or *wel*, by its head."""
    found, polar = {}, source.sets["polar"]
    for last in [i for i, word in enumerate(source.words) if word in polar]:
        head = source.heads[last]
        if not ROOT < head < last or source.is_verb(head) or stands_for_clause(source, last):
            continue
        if source.lemma(head) in source.lexicon.members("scoping"):
            continue  # blijkbaar niet is apparently not
        is_clause = source.roles[head] in ("conj", "remnant", "glue", "root")
        is_particle = source.roles[last] in _PARTICLE_ROLES
        if is_clause and is_particle and source.phrase(head)[-1] == last:
            found[head] = _remnant(source, head)
    return found


def _remnant(source: "Source", head: int) -> Remnant:
    polar = source.sets["polar"]
    particles = [
        i for i in source.under(head, *_PARTICLE_ROLES) if i > head and source.words[i] in polar
    ]
    negation = next((i for i in particles if source.is_cue(i)), None)
    verb = source.heads[head]
    while verb != ROOT and source.atoms[verb] != "s":
        verb = source.heads[verb]
    if verb == ROOT or verb > head:
        return Remnant(particles, negation, None, is_subject=False)
    return Remnant(particles, negation, verb, _replaces_subject(source, head, verb))


def _replaces_subject(source: "Source", head: int, verb: int) -> bool:
    """Whether the reading repeats the clause without its subject."""
    subjects = source.under(verb, "su")
    if source.atoms[head] not in ("n", "np") or not subjects:
        return False
    if source.words[head] in source.lexicon.members("nominative"):
        return True
    times = source.reading.occurrences
    clause = [i for i in source.phrase(verb) if i < head]
    if not any(source.roles[i] in ("obj", "iobj", "pobj", "comp") for i in clause):
        return source.lemmas[head] not in source.lexicon.members("time")
    return times[subjects[0]] < max(times[i] for i in clause if source.tags[i].startswith("VERB"))
