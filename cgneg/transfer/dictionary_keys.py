"""The key under which a word of a sentence is translated.

For a verb, noun or adjective that is its lemma and class: `kennen VERB`, `kind NOUN.pl`. For other
words it is the word and its *use*, since the use settles the English: `zij su` is *she* or *they*,
and `zij obj` is *her* or *them*. The learned dictionary and the table `words` share these keys.
"""

from collections.abc import Iterator

from cgneg.text.spelling import fold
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
from cgneg.transfer.word_uses import is_person, pronoun_use, special_use

_NONFINITE_TAGS = {"VERB.part": "VBN", "VERB.ger": "VBG", "VERB.inf": "VBG"}  # and their Penn tags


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
    if use := special_use(i, layout):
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
        return f"{word} {pronoun_use(i, layout)}"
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
    has_only_object = source.under(i, "obj") and not source.under(i, "pred", "prt")
    if has_only_object and f"{lemma} object" in source.rules.words:
        return f"{lemma} object"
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
    if key_class == NOUN and (is_gerund(source, i) or _is_subject_infinitive(i, source)):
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


def _is_subject_infinitive(i: int, source: Source) -> bool:
    """Whether an infinitive without an article is a subject: *winnen is leuk*, winning is fun."""
    return source.tags[i] == "VERB.inf" and source.roles[i] == "su" and not source.under(i, "det")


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
