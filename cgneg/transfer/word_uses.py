"""Naming the use of a function word, which settles its English: `zij obj`, `als unreal`."""

from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.clause_parts import WIDE
from cgneg.transfer.dictionary import (
    ADVERB,
    NAME,
    NOUN,
)
from cgneg.transfer.english_subjects import ADDRESSEE, EXPLETIVE, IMPERSONAL, PROMOTED
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.word_order import Layout

_WH_CLAUSES = {"rel": "rel", "np": "free"}  # by atom: a relative clause, or a free relative


def _written_use(i: int, uses: frozenset[str], layout: Layout) -> str:
    """Name the one of a word's `uses` in the table `words` that fits here, or give ""."""
    source, place = layout.source, layout.places.get(i)
    if place == "last" and (use := source.use_beside_negation(i)):
        return use
    after_cue = f"under-{source.word_before(i)}"  # nooit meer oorlog
    if after_cue in uses and not source.under(i, "than", "flat"):
        return after_cue
    if place in ("opening", "fronted", WIDE) and place in uses:
        return place
    if "cc" in uses and (source.tags[i] == "CCONJ" or _follows_pause(i, source)):
        return "cc"
    if "rel" in uses and source.atoms[i] in ("rel", "advcl"):
        return "rel"
    if "unreal" in uses and _is_past_condition(i, source):
        return "unreal"
    if "stressing" in uses and i + 1 < len(source.words) and source.is_cue(i + 1):
        return "stressing"
    if "counting" in uses and i + 1 < len(source.words) and source.tags[i + 1] == "NUM":
        return "counting"
    if "counted" in uses and source.roles[i] == "det" and source.tags[source.heads[i]] == NOUN:
        return "counted"
    if "compared" in uses and not source.sets["equal"].isdisjoint(source.words[i : i + 5]):
        return "compared"
    if "pro-clause" in uses and i + 1 in source.under(i, "pobj") and source.is_cue(i + 1):
        is_whole = i + 1 not in source.below and source.words[i + 1] in source.sets["polar"]
        return "pro-clause" if is_whole else ""
    if "measured" in uses and any(source.atoms[j] == "n" for j in source.under(i, "mod")):
        return "measured"
    if "thing" in uses and _is_owned_by_thing(i, layout):
        return "thing"
    return "kept" if "kept" in uses and _is_kept(i, source) else ""


def _follows_pause(i: int, source: Source) -> bool:
    """Whether a word such as *maar* follows a comma, where it is no adverb."""
    return source.word_before(i) == "," and source.words[i] in source.lexicon.members("contrasting")


def _is_kept(i: int, source: Source) -> bool:
    """Whether English needs the *that* of a clause: unless it closely follows its verb."""
    head = source.heads[i]
    if source.atoms[i] != "cp" or source.nonfinite_form(i):
        return False
    if head == ROOT or not source.is_verb(head) or source.roles[i] != "comp":
        return True
    return bool(source.register) and source.lemmas[head] not in source.sets["bridges"]


def special_use(i: int, layout: Layout) -> str:
    """Name a written use of a word, or that of a conjunction or a preposition, or give ""."""
    source, place = layout.source, layout.places.get(i)
    uses = source.rules.uses.get(source.words[i])
    if uses and (use := _written_use(i, uses, layout)):
        return use
    if source.roles[i] in ("cc", "link"):
        return "cc"
    is_functor = i in source.below and source.atoms[i] != "n"
    if is_functor and source.nonfinite_form(i):
        return "infinite"
    if place == "stranded" and source.tags[i] == "ADP":
        return "pobj"
    if source.roles[i] == "num" and f"{source.words[i]} num" in source.rules.words:
        return pronoun_use(i, layout)  # veel is much or many
    if i not in source.below:
        return ""
    complements = source.under(i, "pobj", "body", "than")
    if not complements:
        return ""
    role = source.roles[complements[0]]
    if role == "body" and not source.is_verb(complements[0]):
        role = "pobj"  # als is if before a clause, and as before a noun
    modifies_noun = source.roles[i] == "mod" and source.atoms[source.heads[i]] in ("n", "np")
    return f"{role}.n" if modifies_noun else role


def _is_past_condition(conjunction: int, source: Source) -> bool:
    """Whether *als* opens a clause with a past auxiliary, where it means *if* and not *when*."""
    return any(
        source.is_past(verb) and source.under(verb, "vc")
        for verb in source.under(conjunction, "body")
    )


def _is_owned_by_thing(i: int, layout: Layout) -> bool:
    """Whether a possessive follows a subject that is no person: *de stad en zijn haven*, its."""
    source, at = layout.source, i
    if source.roles[i] != "det":
        return False
    while at != ROOT and not source.is_verb(at):
        at = source.heads[at]
    clause = layout.clause_of.get(at)
    if (
        not clause
        or clause.subject is None
        or clause.subject > i
        or clause.subject == source.heads[i]
    ):
        return False
    if any(source.words[j] in source.lexicon.members("animate") for j in range(i)):
        return False
    is_noun = source.tags[clause.subject] == NOUN
    return is_noun and not any(
        is_person(j, source) for j in range(i) if source.atoms[j] in ("n", "np")
    )


def pronoun_use(i: int, layout: Layout) -> str:
    """Name what settles a pronoun's English case and number, such as `su`, `obj` or `det.pl`."""
    source = layout.source
    role, head = source.roles[i], source.heads[i]
    if clauses := source.under(i, "wh"):
        return _wh_use(i, clauses[0], layout)
    if use := _use_after_moving(i, layout):
        return use
    if role in ("su", "expl", "det", "num"):
        return f"{role}.pl" if head != ROOT and source.is_plural(head) else role
    if role in ("obj", "iobj", "refl") and _is_reflexive(i, layout):
        return "refl"
    if source.atoms[i] != "adv":
        return "obj"
    if clause := layout.clause_of.get(head):  # als zij er was geweest
        head = clause.chain[-1]
    with_verb_of_being = head != ROOT and source.lemmas[head] in source.sets["existence"]
    if with_verb_of_being and not source.under(head, "pred", "vc", "prt"):
        return "place"  # hij is er, he is there
    return ADVERB


def _wh_use(i: int, clause: int, layout: Layout) -> str:
    """Name the use of a relative or question word by its clause and its role there: `rel.obj`."""
    source = layout.source
    if i in source.tree.gaps:
        _, role = source.tree.gaps[i]
    elif any(layout.places.get(j) == "stranded" for j in source.phrase(clause)):
        role = "stranded"
    else:
        role = ""
    if source.atoms[i] == "rel":
        if role == "obj" and source.register:
            return "rel.su"  # a long sentence keeps its that
        if role == "su" and is_person(source.heads[i], source):
            return "rel.person"  # who
        if role in ("su", "obj") and source.word_before(i) == ",":
            return "rel.apart"  # which
    return f"{_WH_CLAUSES.get(source.atoms[i], 'wh')}.{role}"


def is_person(noun: int, source: Source) -> bool:
    """Whether a noun or a pronoun names a person or an animal. Any name is taken to."""
    if noun == ROOT:
        return False
    lemma = source.lemmas[noun]
    if source.tags[noun] == NAME or lemma in source.sets["persons"]:
        return True
    return not source.lexicon.members("animate").isdisjoint((lemma, source.words[noun]))


def _use_after_moving(i: int, layout: Layout) -> str | None:
    """Name the use of a pronoun that has another function in English than in Dutch."""
    source, place = layout.source, layout.places.get(i)
    role = source.roles[i]
    if place == "subject" and role in ("iobj", "obj", "refl"):  # het spijt me, I am sorry
        return "su"
    if place == "obj" and role == "su":
        return "obj"
    if (remnant := source.remnants.get(i)) and remnant.is_subject:
        return "su"
    is_nominative = source.words[i] in source.lexicon.members("nominative")
    if role == "conj" and is_nominative and source.under(i, "remnant"):  # en hij koffie
        return "su"
    if place == PROMOTED:
        return "stranded"
    if place in ("stranded", IMPERSONAL, EXPLETIVE) or (
        place == "subject" and source.atoms[i] == "adv"
    ):  # er
        return place
    if place == ADDRESSEE:
        return place
    if place == "hortative":  # laten we, let us
        return "obj"
    if role == "su" and source.nonfinite_form(source.heads[source.heads[i]]):
        return "obj"  # ik wil dat hij komt, I want him to come
    return None


def _is_speaker(i: int, source: Source) -> bool:
    return source.words[i] in source.sets["speaker"]


def _is_reflexive(i: int, layout: Layout) -> bool:
    """Whether an object stands for the subject of its clause: *me* in *ik scheer me*."""
    source = layout.source
    clause = layout.clause_of.get(source.heads[i])
    if not clause:
        return False
    if source.roles[i] == "refl" and (clause.subject is None or not _is_speaker(i, source)):
        return True
    if clause.subject is None:
        return clause.is_command and f" {source.words[i]}" in source.sets["reflexive"]
    return f"{source.words[clause.subject]} {source.words[i]}" in source.sets["reflexive"]
