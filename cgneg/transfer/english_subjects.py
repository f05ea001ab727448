"""Clauses whose English subject is not the Dutch one: *there is*, *I am sorry*, *let us*."""

from typing import TYPE_CHECKING

from cgneg.transfer.fronting import is_question_phrase

if TYPE_CHECKING:
    from cgneg.transfer.clause_parts import ClauseParts

PROMOTED = "promoted"  # the place of a preposition's object that is the subject of a passive
EXPLETIVE = "expletive"  # the place of the er of er wordt gezegd dat, it is said that
ADDRESSEE = "addressee"  # the place of the u of a polite command, which English leaves out
IMPERSONAL = "impersonal"  # the place of the er of a passive that has no other subject


def place_locatives(parts: "ClauseParts") -> None:
    """Make a word such as *er* the subject, or the object of a stranded preposition.

    *Er is melk* gives *there is milk*, and *ik denk er niet aan* gives *I do not think of it*.
    """
    source, chain = parts.source, parts.chain
    locatives = [
        i
        for i in parts.dependents
        if source.words[i] in source.sets["locative"] and parts.places[i] in parts.of_clause
    ]
    if not locatives:
        return
    # In er is niets te zien, the verb that counts is the one above te.
    verb = chain[-3] if len(chain) > 2 and source.is_marker(chain[-2]) else chain[-1]
    if source.words[locatives[0]] in source.sets["existential"] and _is_existential(parts, verb):
        existential = locatives.pop(0)
        parts.take_out(existential)
        parts.of_verb[verb]["obj"][:0] = _take_subjects_as_objects(parts)
        parts.put(existential, "subject")
    if _is_subjectless_passive(parts):
        _find_subject(parts, locatives)
    elif locatives and parts.of_clause["stranded"]:
        pronoun = locatives[-1]
        if is_question_phrase(source, pronoun):  # it stays in front: what do you think of
            parts.places[pronoun] = "stranded"
        else:
            parts.take_out(pronoun)
            parts.put(pronoun, "stranded")


def _is_subjectless_passive(parts: "ClauseParts") -> bool:
    source = parts.source
    if source.atoms[parts.top] != "s" or source.roles[parts.top] in ("wh", "conj"):
        return False
    if parts.of_clause["subject"]:
        return False
    has_object = any(source.roles[i] == "obj" for i in parts.dependents)
    auxiliaries = {source.leaf(verb).lemma for verb in parts.chain[:-1]}
    is_passive = any(source.tags[verb] == "VERB.part" for verb in parts.chain[1:])
    return is_passive and not has_object and not auxiliaries.isdisjoint(source.sets["passive"])


def _find_subject(parts: "ClauseParts", locatives: list[int]) -> None:
    """Give a passive the object of its preposition as subject, or else make it active.

    *Er is nergens over gesproken* gives *nothing was talked about*, and *er wordt niet gerookt*
    gives *people do not smoke*.
    """
    existentials = [
        i for i in locatives if parts.source.words[i] in parts.source.sets["existential"]
    ]
    if parts.of_clause["comp"] and existentials:
        subject, place = existentials[0], EXPLETIVE
    elif parts.of_clause["stranded"] and locatives:
        subject, place = locatives[-1], PROMOTED
    elif existentials:
        subject, place = existentials[0], IMPERSONAL
    else:
        return
    parts.take_out(subject)
    parts.of_clause["subject"].append(subject)
    parts.places[subject] = place


def _is_existential(parts: "ClauseParts", verb: int) -> bool:
    """Whether a verb says that its subject exists: a verb of being, an indefinite subject."""
    source = parts.source
    if source.leaf(verb).lemma not in source.sets["existence"]:
        return False
    subjects = [source.words[i] for i in parts.of_clause["subject"]]
    if parts.of_verb[verb]["pred"]:  # er is niets mis, there is nothing wrong
        return not source.sets["indefinite"].isdisjoint(subjects)
    subject_words = [j for i in parts.of_clause["subject"] for j in (i, *source.under(i, "det"))]
    return bool(subject_words) and not any(
        source.words[i] in source.sets["definite"] or source.tags[i] == "PROPN"
        for i in subject_words
    )


def make_subject(parts: "ClauseParts", experiencer: int, verb: int) -> None:
    """Swap subject and object: *dat bevalt me* gives *I like that*."""
    parts.take_out(experiencer)
    parts.of_verb[verb]["obj"] += _take_subjects_as_objects(parts)
    parts.places.update(dict.fromkeys(parts.of_verb[verb]["obj"], "obj"))
    parts.put(experiencer, "subject")


def make_hortative(parts: "ClauseParts") -> None:
    """Turn the subject into the object of *let*: *laten we gaan* gives *let us go*."""
    subject = parts.of_clause["subject"].pop(0)
    parts.of_verb[parts.top]["pronoun"].insert(0, subject)
    parts.places[subject] = "hortative"


def _take_subjects_as_objects(parts: "ClauseParts") -> list[int]:
    subjects = parts.of_clause.pop("subject", [])
    parts.places.update(dict.fromkeys(subjects, "obj"))
    return subjects
