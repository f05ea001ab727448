"""Where an adverbial goes in an English clause."""

from collections.abc import Sequence

from cgneg.lexicon.cues import cue_words
from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.choices import Chooser
from cgneg.transfer.rehanging import NEGATION
from cgneg.transfer.source_sentence import Source


def adverbial_place(
    source: Source,
    chooser: Chooser,
    i: int,
    chain: Sequence[int],
    siblings: Sequence[int],
    in_front: bool,
) -> str:
    """Name the part of the clause where the adverbial with head `i` goes.

    `chain` has the clause's verbs and `siblings` all their dependents. `in_front` says that Dutch
    has the adverbial before the finite verb.
    """
    if fixed := _fixed_place(source, i, siblings, in_front):
        return fixed
    objects = [source.leaf(j).lemma for j in source.under(i, "pobj")]
    usual = _usual_place(source, i, objects)
    if objects and not in_front:  # prepositional phrases keep their order, but for those of time
        return usual
    position = "front" if in_front else _side_of_negation(source, i, siblings)
    first_choice = "fronted" if in_front else usual
    places = list(dict.fromkeys([first_choice, *source.rules.places[position]]))
    if objects:  # English has no room for one between subject and verb
        places = [place for place in places if place not in ("early", "middle")]
    elif source.negations and position != "under" and _must_precede_negation(source, i, siblings):
        places = [place for place in places if place in ("fronted", "early", "middle")]
        if len(chain) > 1 and source.leaf(chain[0]).lemma not in source.sets["holding"]:
            places = [place for place in places if place != "middle"]  # probably cannot

    def partners() -> list[str]:
        return [
            *(f"with {source.words[j]}" for j in source.below.get(i, ())),
            f"first {source.leaf(chain[0]).lemma}",
            f"verb {source.leaf(chain[-1]).lemma}",
            f"next {source.word_after(i)}",
            f"usual {usual}",
            *source.register,
        ]

    key = f"place {source.words[i]} {position}"
    return chooser.pick((i, "place"), key, places, source.rules.weights.get(key), partners)


def place_before_heavy(source: Source, i: int, heavy_place: str) -> str | None:
    """Name the part that keeps an adverbial before a heavy phrase, or None if there is none."""
    if source.negations and source.use_beside_negation(i):
        return None
    if i not in source.below and source.tags[i] in ("ADV", "ADJ") and not source.negations:
        return "middle"
    return "phrase" if heavy_place == "phrase" else None


def is_stranded(source: Source, i: int, siblings: Sequence[int]) -> bool:
    """Whether a word is a preposition that has lost its object: *aan* in *waar denk je aan*."""
    if source.tags[i] != "ADP" or i in source.below:
        return False
    if source.roles[i] == "mod":
        return True
    around = (*siblings, source.heads[siblings[0]])
    return any(source.words[j] in source.sets["stranding"] for j in around if j != ROOT)


def _fixed_place(source: Source, i: int, siblings: Sequence[int], in_front: bool) -> str | None:
    """Return the place of an adverbial that has only one."""
    if source.atoms[i] in ("advcl", "vp", "cp", "rel"):
        precedes_subject = any(j > i and source.roles[j] == "su" for j in siblings)
        return "fronted" if in_front or precedes_subject else "clause"
    if is_stranded(source, i, siblings):
        return "stranded"
    if in_front and source.negations and _has_negated_subject(source, siblings):
        return "fronted"  # after that subject it would stand under the negation
    if in_front:  # English too opens a long sentence with its setting
        return "fronted" if source.register and i in source.below else None
    if source.negations and source.use_beside_negation(i):
        return "last"
    word = source.words[i]
    if word in source.sets["opening"] and source.register and _is_in_main_clause(source, i):
        return "opening"
    if word in source.sets["place"] and word in cue_words(source.lexicon):  # nergens
        return "place"
    return None


def _has_negated_subject(source: Source, siblings: Sequence[int]) -> bool:
    words = (j for i in siblings if source.roles[i] == "su" for j in source.phrase(i))
    return any(source.words[j] in source.sets["negations"] for j in words)


def _is_in_main_clause(source: Source, i: int) -> bool:
    return source.roles[source.tree.clause_of(i)] == "root"


def _usual_place(source: Source, i: int, objects: Sequence[str]) -> str:
    """Return the place that an adverbial's meaning suggests. `objects` are its preposition's."""
    leaf, word, sets = source.leaf(i), source.words[i], source.sets
    if not sets["middle"].isdisjoint((word, leaf.lemma)) and not leaf.category.right:
        return "middle"
    if not sets["time"].isdisjoint((word, leaf.lemma, *objects)):
        return "time"
    if word in sets["place"]:
        return "place"
    return "phrase" if objects else "manner"


def _must_precede_negation(source: Source, i: int, siblings: Sequence[int]) -> bool:
    """Whether an adverb would change its meaning after *not*: *often*, *deliberately*."""
    cue = next((j for j in siblings if j > i and source.roles[j] == NEGATION), None)
    if cue is None or source.atoms[i] != "adv" or source.words[i] in source.sets["postponed"]:
        return False
    is_manner = (
        source.tags[i] == "ADJ" and cue == i + 1 and source.words[i] not in source.sets["time"]
    )
    is_scoping = source.leaf(i).lemma in source.lexicon.members("scoping")
    return is_manner or (is_scoping and source.reading.is_over(i, cue))


def _side_of_negation(source: Source, i: int, siblings: Sequence[int]) -> str:
    """Say whether an adverbial stands `over` its clause's negation, `under` it, or is `plain`."""
    for sibling in siblings:
        if source.roles[sibling] == NEGATION:
            return "over" if i < sibling else "under"
    return "plain"
