"""The key under which a word of a sentence is translated.

For a verb, noun or adjective that is its lemma and class: `kennen VERB`, `kind NOUN.pl`. For other
words it is the word and its *use*, since the use settles the English: `zij su` is *she* or *they*,
and `zij obj` is *her* or *them*. The learned dictionary and the table `words` share these keys.
"""

from collections.abc import Iterator

from cgneg.parsing.dependencies import ROOT
from cgneg.text.spelling import fold
from cgneg.transfer.clause_parts import ADDRESSEE, EXPLETIVE, IMPERSONAL, PROMOTED, WIDE
from cgneg.transfer.cognates import possible_lemmas
from cgneg.transfer.dictionary import (
    ADJECTIVE,
    ADVERB,
    ANY_CLASS,
    INFLECTED_CLASSES,
    NAME,
    NOUN,
    PLURAL_NOUN,
    VERB,
)
from cgneg.transfer.english_nouns import is_gerund
from cgneg.transfer.inflection import ADVERB_TAG, PLURAL_TAG
from cgneg.transfer.source_sentence import VERBAL_ATOMS, Source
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
    if atom in VERBAL_ATOMS and source.is_verb(i) and not source.is_marker(i):
        return _verb_key(i, layout)
    if word_class == VERB:  # het roken, de gestolen fiets
        return f"{word} {NOUN if atom in ('n', 'np') else ADJECTIVE}"
    if use := _special_use(i, layout):
        return f"{word} {use}"
    if word_class == ADJECTIVE and (atom == "adv" or _modifies_adjective(i, source)):
        return f"{word} {ADVERB}"
    if tag == NOUN and _is_counted(i, source):  # tien jaar, ten years
        return f"{fold(source.lemmas[i] or word)} {PLURAL_NOUN}"
    if tag == NOUN and NOUN in source.rules.senses.by_word.get(word, ()):
        return f"{word} {NOUN}"  # pasje is no small pas
    if word_class in (NOUN, ADJECTIVE):
        return f"{fold(source.lemmas[i] or word)} {tag}"
    if word_class == "PRON":
        return f"{word} {_pronoun_use(i, layout)}"
    return f"{word} {word_class or ANY_CLASS}"


def _verb_key(i: int, layout: Layout) -> str:
    """Return a verb's key. A modal without a verb or an object has its own: *dat kan niet*."""
    source = layout.source
    lemma = fold(source.lemmas[i] or source.words[i])
    if lemma not in source.rules.uses and source.leaf(i).lemma not in source.rules.uses:
        return f"{lemma} {VERB}"  # as for most verbs
    governed = f"{lemma} after-{source.lemmas[source.heads[i]]}"  # laten zien, show
    if source.roles[i] == "vc" and governed in source.rules.words:
        return governed
    if f"{lemma} animate" in source.rules.words and _has_only_animate_object(i, source):
        return f"{lemma} animate"
    directed = f"{source.leaf(i).lemma} directed"  # hij mag het strand niet op
    if directed in source.rules.words and _has_direction(i, source):
        return directed
    if f"{lemma} transitive" in source.rules.words and _has_deed_as_object(i, source):
        return f"{lemma} transitive"
    if f"{lemma} impersonal" in source.rules.words and not source.under(i, "vc", "obj", "pred"):
        subject = layout.clause_of[i].subject
        if subject is not None and not is_person(subject, source):
            return f"{lemma} impersonal"
        if f"{lemma} alone" in source.rules.words:
            return f"{lemma} alone"
    return f"{lemma} {VERB}"


def _has_only_animate_object(verb: int, source: Source) -> bool:
    """Whether a verb has no goal, and no object that is a thing: *bijen steken*, bees sting."""
    has_goal = any(source.under(i, "pobj") for i in source.under(verb, "mod"))
    return not has_goal and all(is_person(i, source) for i in source.under(verb, "obj"))


def _has_deed_as_object(modal: int, source: Source) -> bool:
    """Whether a modal has a pronoun in place of a verb: *ik kan het niet*, I cannot do it."""
    objects = [source.words[i] for i in source.under(modal, "obj")]
    return not source.sets["deeds"].isdisjoint(objects) and not source.under(modal, "vc", "prt")


def _has_direction(modal: int, source: Source) -> bool:
    """Whether a modal has a particle or a goal, in place of a verb of going."""
    if source.under(modal, "vc"):
        return False
    adverbs = source.under(modal, "prt", "mod")
    return any(
        source.roles[i] == "prt"
        or source.words[i] in source.sets["directions"]
        or (source.tags[i] == "ADP" and source.phrase(i)[-1] == i and i in source.below)
        for i in adverbs
    )


def _is_counted(noun: int, source: Source) -> bool:
    if source.lemmas[noun] not in source.lexicon.members("time-or-measure"):
        return False
    numbers = [i for i in source.under(noun, "num") if source.tags[i] == "NUM" and i < noun]
    return bool(numbers) and source.words[numbers[-1]] not in source.sets["uncounting"]


def _modifies_adjective(i: int, source: Source) -> bool:
    head = source.heads[i]
    return source.roles[i] == "mod" and i < head and source.tags[head].startswith(ADJECTIVE)


def keys_to_try(i: int, key: str, source: Source) -> Iterator[KeyToTry]:
    """Yield a word's own key, and then looser ones for when the dictionary lacks that."""
    base, _, key_class = key.rpartition(" ")
    leaf, word = source.leaf(i), source.words[i]
    if key_class == ADJECTIVE and leaf.tag.startswith(VERB):  # a participle keeps its ending
        for lemma in possible_lemmas(word, ADJECTIVE, source.rules):
            if ADJECTIVE in source.rules.senses.by_word.get(lemma, ()):
                yield f"{lemma} {ADJECTIVE}", ""
    if key_class == ADJECTIVE and base == word and source.roles[i] == "mod":
        # The entry of the inflected form may be that of a noun: onbekende, stranger.
        yield f"{word.removesuffix(source.rules.spelling['attributive'])} {ADJECTIVE}", ""
    if key_class == NOUN and is_gerund(source, i):
        yield f"{leaf.lemma} {VERB}", "VBG"
    yield key, ""
    if key_class == NAME and not source.tokens[i].text.islower():
        if _is_plural_subject(i, source):  # Honden blaffen: the capital only opens the sentence
            yield from _keys_by_ending(word, NOUN, source)
        return  # Bakker is no baker
    if key_class == VERB:
        particle = base.removesuffix(leaf.lemma)
        for lemma in possible_lemmas(word, VERB, source.rules):  # the tagger's may be wrong
            yield f"{particle}{lemma} {VERB}", ""
        yield f"{leaf.lemma} {VERB}", ""  # without its particle
        yield f"{word} {VERB}", ""
        return
    uninflected_class, _, _ = key_class.partition(".")
    yield f"{base} {uninflected_class}", INFLECTED_CLASSES.get(key_class, "")
    if key_class == ADVERB and leaf.tag.startswith(ADJECTIVE):
        yield f"{source.lemmas[i]} {ADJECTIVE}", INFLECTED_CLASSES.get(leaf.tag, ADVERB_TAG)
    yield f"{word} {ANY_CLASS}", ""
    for tag, inflection in _NONFINITE_TAGS.items():
        if leaf.tag.startswith(tag) and not leaf.entry.affix:  # whose lemma lacks the affix
            yield f"{leaf.lemma} {VERB}", inflection
    for other_class in (NOUN, ADJECTIVE, ADVERB, NAME):
        yield f"{word} {other_class}", ""
        yield f"{source.lemmas[i]} {other_class}", INFLECTED_CLASSES.get(leaf.tag, "")
    yield from _keys_by_ending(word, leaf.tag, source)


def _is_plural_subject(i: int, source: Source) -> bool:
    """Whether the sentence's first word is by itself the subject of a plural verb."""
    is_alone = i == 0 and i not in source.below
    return is_alone and source.roles[i] == "su" and source.is_plural(source.heads[i])


def _keys_by_ending(word: str, tag: str, source: Source) -> Iterator[KeyToTry]:
    """Yield the keys of the lemmas that a word may be a form of, in its own class first."""
    nouns = [(f"{lemma} {NOUN}", PLURAL_TAG) for lemma in possible_lemmas(word, NOUN, source.rules)]
    adjectives = [
        (f"{lemma} {ADJECTIVE}", INFLECTED_CLASSES.get(tag, ""))
        for lemma in possible_lemmas(word, ADJECTIVE, source.rules)
    ]
    if tag.startswith(NOUN):
        yield from nouns
        return
    yield from adjectives
    inflection = "VBG" if word.endswith(tuple(source.sets["present-participles"])) else "VBN"
    for lemma in possible_lemmas(word, VERB, source.rules):
        yield f"{lemma} {VERB}", inflection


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


def _special_use(i: int, layout: Layout) -> str:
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
        return _pronoun_use(i, layout)  # veel is much or many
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
