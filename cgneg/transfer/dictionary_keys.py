"""The key under which a word of a sentence is translated.

For a verb, noun or adjective that is its lemma and class: `kennen VERB`, `kind NOUN.pl`. For other
words it is the word and its *use*, since the use settles the English: `zij su` is *she* or *they*,
and `zij obj` is *her* or *them*. The learned dictionary and the table `words` share these keys.
"""

from collections.abc import Iterator

from cgneg.parsing.dependencies import ROOT
from cgneg.text.spelling import fold
from cgneg.transfer.dictionary import (
    ADJECTIVE,
    ADVERB,
    ANY_CLASS,
    INFLECTED_CLASSES,
    NAME,
    NOUN,
    VERB,
)
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.word_order import Layout

_NONFINITE_TAGS = {"VERB.part": "VBN", "VERB.ger": "VBG", "VERB.inf": "VBG"}  # and their Penn tags
_WH_CLAUSES = {"rel": "rel", "np": "free"}  # by atom: a relative clause, or a free relative


# A key, and the Penn tag that a translation under it must still be put in, if any.
KeyToTry = tuple[str, str]


def key_of(i: int, layout: Layout) -> str:
    """Return the key that fits a word best."""
    source = layout.source
    word, tag, atom = source.words[i], source.tags[i], source.atoms[i]
    word_class, _, _ = tag.partition(".")
    if source.is_verb(i) and not source.is_marker(i):
        return f"{fold(source.lemmas[i] or word)} {VERB}"
    if word_class == VERB:  # het roken, de gestolen fiets
        return f"{word} {NOUN if atom in ('n', 'np') else ADJECTIVE}"
    if use := _special_use(i, layout):
        return f"{word} {use}"
    if word_class == ADJECTIVE and atom == "adv":
        return f"{word} {ADVERB}"
    if word_class in (NOUN, ADJECTIVE):
        return f"{fold(source.lemmas[i] or word)} {tag}"
    if word_class == "PRON":
        return f"{word} {_pronoun_use(i, layout)}"
    return f"{word} {word_class or ANY_CLASS}"


def keys_to_try(i: int, key: str, source: Source) -> Iterator[KeyToTry]:
    """Yield a word's own key, and then looser ones for when the dictionary lacks that."""
    yield key, ""
    base, _, key_class = key.rpartition(" ")
    leaf, word = source.leaf(i), source.words[i]
    if key_class == NAME and not source.tokens[i].text.islower():
        return  # Bakker is no baker
    if key_class == VERB:
        yield f"{leaf.lemma} {VERB}", ""  # without its particle
        yield f"{word} {VERB}", ""
        return
    uninflected_class, _, _ = key_class.partition(".")
    yield f"{base} {uninflected_class}", INFLECTED_CLASSES.get(key_class, "")
    yield f"{word} {ANY_CLASS}", ""
    for tag, inflection in _NONFINITE_TAGS.items():
        if leaf.tag.startswith(tag):
            yield f"{leaf.lemma} {VERB}", inflection
    for other_class in (NOUN, ADJECTIVE, ADVERB, NAME):
        yield f"{word} {other_class}", ""
        yield f"{source.lemmas[i]} {other_class}", INFLECTED_CLASSES.get(leaf.tag, "")


def _special_use(i: int, layout: Layout) -> str:
    """Name the use of a word beside a negation or of one that takes a phrase, or give ""."""
    source, place = layout.source, layout.places.get(i)
    if place == "last" and (use := source.use_beside_negation(i)):
        return use
    if source.nonfinite_form(i):
        return "infinite"
    if place == "stranded" and source.tags[i] == "ADP":
        return "pobj"
    if source.roles[i] == "num" and f"{source.words[i]} num" in source.rules.words:
        return _pronoun_use(i, layout)  # veel is much or many
    complements = source.under(i, "pobj", "body", "than")
    if not complements:
        return ""
    role = source.roles[complements[0]]
    modifies_noun = source.roles[i] == "mod" and source.atoms[source.heads[i]] in ("n", "np")
    return f"{role}.n" if modifies_noun else role


def _pronoun_use(i: int, layout: Layout) -> str:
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
        if role == "su" and _is_person(source.heads[i], source):
            return "rel.person"  # who
        if role in ("su", "obj") and source.word_before(i) == ",":
            return "rel.apart"  # which
    return f"{_WH_CLAUSES.get(source.atoms[i], 'wh')}.{role}"


def _is_person(noun: int, source: Source) -> bool:
    if noun == ROOT:
        return False
    return source.tags[noun] == NAME or source.lemmas[noun] in source.sets["persons"]


def _use_after_moving(i: int, layout: Layout) -> str | None:
    """Name the use of a pronoun that has another function in English than in Dutch."""
    source, place = layout.source, layout.places.get(i)
    role = source.roles[i]
    if place == "subject" and role in ("iobj", "obj", "refl"):  # het spijt me, I am sorry
        return "su"
    if place == "obj" and role == "su":
        return "obj"
    if place == "stranded" or (place == "subject" and source.atoms[i] == "adv"):  # er
        return place
    if place == "hortative":  # laten we, let us
        return "obj"
    if role == "su" and source.nonfinite_form(source.heads[source.heads[i]]):
        return "obj"  # ik wil dat hij komt, I want him to come
    return None


def _is_reflexive(i: int, layout: Layout) -> bool:
    """Whether an object stands for the subject of its clause: *me* in *ik scheer me*."""
    source = layout.source
    clause = layout.clause_of.get(source.heads[i])
    if not clause:
        return False
    if source.roles[i] == "refl":
        return True
    if clause.subject is None:
        return clause.is_command and f" {source.words[i]}" in source.sets["reflexive"]
    return f"{source.words[clause.subject]} {source.words[i]}" in source.sets["reflexive"]
