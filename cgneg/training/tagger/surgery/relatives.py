"""New training sentences with a relative clause, put together from simple ones.

A treebank has few in which the clause ends just before the main verb, as in "people who do not
smoke live longer", and those decide which verb a negation belongs to.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import Category
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word
from cgneg.training.tagger.examples import Labelled, Sentence
from cgneg.training.tagger.surgery.splicing import (
    append,
    below,
    category_at,
    insert,
    prepend,
    replaced,
    root_of,
    select,
    with_category,
    with_gap,
    with_role,
)
from cgneg.training.treebanks.trees import ROOT

LONGEST = 9  # tokens, of a sentence that gives its parts
SHARE = 0.5  # new sentences for each of those
AGREEING = 0.2  # the share of a verb form's subjects that a kind of noun must have
FREE, CONTACT, AFTER_OBJECT = 0.08, 0.3, 0.4  # how often each shape is made


def with_relatives(
    sentences: Sequence[Sentence], lexicon: Lexicon, random: Random
) -> Iterator[Sentence]:
    """Make the sentences, for a language whose relative clauses have main-clause order."""
    if lexicon.members("bracketed"):
        return
    parts = _RelativeParts(sentences, lexicon)
    if not (parts.relativisers and parts.subjects):
        return
    for _ in range(int(SHARE * len(parts.simple))):
        subject = random.choice(parts.subjects)
        if parts.predicates[subject[-1].tag]:
            yield _with_relative(subject, parts, random)


def _with_relative(subject: Sentence, parts: "_RelativeParts", random: Random) -> Sentence:
    predicates = parts.predicates[subject[-1].tag]
    main = random.choice(predicates)
    if parts.contact_clauses and random.random() < CONTACT:
        clause = random.choice(parts.contact_clauses)
    else:
        body = random.choice(predicates)[:-1]
        body = _gapped(body, root_of(body), "su")
        if parts.free and subject[-1].tag == "NOUN" and random.random() < FREE:
            return prepend(_heading(random.choice(parts.free), body), main)
        clause = _heading(random.choice(parts.relativisers), body)
    if parts.ending_in_object and random.random() < AFTER_OBJECT:
        host = random.choice(parts.ending_in_object)
        stop = len(host) - 1
        return insert(host, stop, clause, stop - 1)
    return prepend(append(subject, clause), main)


class _RelativeParts:
    """The subjects, predicates and relative pronouns that some sentences offer."""

    def __init__(self, sentences: Sequence[Sentence], lexicon: Lexicon) -> None:
        self.simple = [s for s in sentences if _is_simple(s)]
        self.subjects = [select(s, range(_cut(s))) for s in self.simple if _is_noun(s[_cut(s) - 1])]
        self.ending_in_object = [s for s in self.simple if _is_noun(s[-2]) and s[-2].role == "obj"]
        self.contact_clauses = list(filter(None, map(_without_object, self.simple)))
        self.predicates = _predicates_by_subject_tag(self.simple)
        words = (word for sentence in sentences for word in sentence)
        self.relativisers = [w for w in words if w.role == "mod" and _binds(w.category, "rel")]
        # The pronouns that need no noun: whoever.
        self.free = [
            Labelled(entry.words[0].capitalize(), tag="PRON", category=entry.category, role="su")
            for entry in lexicon.entries
            if entry.pinned and _binds(entry.category, "np")
        ]


def _cut(sentence: Sentence) -> int:
    """The place at which a simple sentence's subject ends and its predicate begins."""
    return [word.role for word in sentence].index("su") + 1


def _predicates_by_subject_tag(simple: Sequence[Sentence]) -> dict[str | None, list[Sentence]]:
    """For each kind of noun, singular or plural, the predicates whose verb agrees with it."""
    subject_tags: dict[str, Counter[str | None]] = defaultdict(Counter)
    for sentence in simple:
        subject = sentence[_cut(sentence) - 1]
        if _is_noun(subject):
            subject_tags[sentence[root_of(sentence)].form][subject.tag] += 1
    predicates = defaultdict(list)
    for sentence in simple:
        seen = subject_tags[sentence[root_of(sentence)].form]
        for tag, count in seen.items():
            if count >= AGREEING * seen.total():
                predicates[tag].append(select(sentence, range(_cut(sentence), len(sentence))))
    return predicates


def _is_noun(word: Labelled) -> bool:
    return (word.tag or "").startswith("NOUN")


def _binds(category: Category | None, atom: str) -> bool:
    """Whether the category makes this atom of a clause with a gap."""
    if category is None or category.atom.name != atom or len(category.slots) != 1:
        return False
    return category.slots[0].category.gap is not None


def _is_simple(sentence: Sentence) -> bool:
    """Whether this is one clause and a stop, and opens with a subject that ends in its head."""
    *words, stop = sentence
    if len(sentence) > LONGEST or stop.form != "." or not all(word.category for word in words):
        return False
    subjects = [i for i, word in enumerate(words) if word.role == "su"]
    if len(subjects) != 1 or [word.head for word in words].count(ROOT) != 1:
        return False
    (subject,), verb = subjects, root_of(sentence)
    return (
        all(is_word(word.form) and word.form[0].isalnum() for word in words)
        and words[subject].head == verb
        and below(sentence, subject) == list(range(subject + 1))
        and all((word.head or 0) > subject or word.head == ROOT for word in words[subject:])
        and [slot.label for slot in category_at(sentence, verb).left] == ["su"]
    )


def _gapped(clause: Sentence, verb: int, role: str) -> Sentence:
    return with_category(clause, verb, with_gap(category_at(clause, verb), role))


def _without_object(sentence: Sentence) -> Sentence | None:
    """Make "you saw", as in "the man you saw", of a sentence whose subject is a pronoun."""
    objects = [i for i, word in enumerate(sentence) if word.role == "obj"]
    subject = sentence[0]
    if len(objects) != 1 or subject.tag != "PRON" or subject.role != "su":
        return None
    gone, verb = below(sentence, objects[0]), sentence[objects[0]].head
    kept = [i for i in range(len(sentence) - 1) if i not in gone]
    if verb is None or verb not in kept:
        return None
    if not subject.form.isupper():
        sentence = replaced(sentence, 0, subject._replace(form=fold(subject.form)))
    return with_role(select(_gapped(sentence, verb, "obj"), kept), "mod")


def _heading(relativiser: Labelled, clause: Sentence) -> Sentence:
    """The clause under its relative pronoun."""
    return append((relativiser._replace(head=ROOT),), with_role(clause, "wh"))
