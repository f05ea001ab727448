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
from cgneg.training.tagger.surgery import below, insert, piece
from cgneg.training.treebanks.trees import ROOT

LONGEST = 9  # tokens, of a sentence that gives its parts
SHARE = 0.5  # new sentences for each of those
AGREEING = 0.2  # the share of a verb form's subjects that a kind of noun must have
FREE, CONTACT, AFTER_OBJECT = 0.08, 0.3, 0.4  # how often each shape is made


def with_relatives(
    sentences: Sequence[Sentence], lexicon: Lexicon, random: Random
) -> Iterator[Sentence]:
    """For a language whose relative clauses have the order of its main clauses."""
    parts = _Parts(sentences, lexicon)
    if lexicon.members("bracketed") or not (parts.relativisers and parts.subjects):
        return
    for _ in range(int(SHARE * len(parts.simple))):
        subject = random.choice(parts.subjects)
        if predicates := parts.predicates[subject[-1].tag]:
            main = random.choice(predicates)
            if parts.transitive and random.random() < CONTACT:
                clause = random.choice(parts.transitive)
            else:
                clause = _gapped(random.choice(predicates)[:-1], "su")
                if parts.free and subject[-1].tag == "NOUN" and random.random() < FREE:
                    free = _heading(random.choice(parts.free), clause)
                    yield insert(main, 0, free, _root(main) + len(free))
                    continue
                clause = _heading(random.choice(parts.relativisers), clause)
            if parts.objects and random.random() < AFTER_OBJECT:
                host = random.choice(parts.objects)
                yield insert(host, len(host) - 1, clause, len(host) - 2)
            else:
                subject = insert(subject, len(subject), clause, len(subject) - 1)
                yield insert(main, 0, subject, _root(main) + len(subject))


class _Parts:
    def __init__(self, sentences: Sequence[Sentence], lexicon: Lexicon) -> None:
        self.simple = [s for s in sentences if _is_simple(s)]
        cuts = [(s, next(i for i, w in enumerate(s) if w.role == "su") + 1) for s in self.simple]
        self.subjects = [piece(s, 0, cut, cut - 1) for s, cut in cuts if _is_noun(s[cut - 1])]
        self.objects = [s for s in self.simple if _is_noun(s[-2]) and s[-2].role == "obj"]
        self.transitive = list(filter(None, map(_without_object, self.simple)))
        kinds: dict[str, Counter[str | None]] = defaultdict(Counter)
        for sentence, cut in cuts:
            if _is_noun(sentence[cut - 1]):
                kinds[sentence[_root(sentence)].form][sentence[cut - 1].tag] += 1
        self.predicates: dict[str | None, list[Sentence]] = defaultdict(list)
        for sentence, cut in cuts:
            seen = kinds[sentence[_root(sentence)].form]
            for tag in (tag for tag, count in seen.items() if count >= AGREEING * seen.total()):
                self.predicates[tag].append(piece(sentence, cut, len(sentence), _root(sentence)))
        words = (word for sentence in sentences for word in sentence)
        self.relativisers = [w for w in words if w.role == "mod" and _binds(w.category, "rel")]
        self.free = [
            Labelled(e.words[0].capitalize(), tag="PRON", category=e.category, role="su")
            for e in lexicon.entries
            if e.pinned and _binds(e.category, "np")
        ]


def _root(sentence: Sentence) -> int:
    return next(i for i, word in enumerate(sentence) if word.head == ROOT)


def _is_noun(word: Labelled) -> bool:
    return (word.tag or "").startswith("NOUN")


def _binds(category: Category | None, atom: str) -> bool:
    """Whether this makes the atom of a clause with a gap."""
    if category is None or category.atom.name != atom or len(category.slots) != 1:
        return False
    return category.slots[0].category.gap is not None


def _is_simple(sentence: Sentence) -> bool:
    """One clause and a stop, which starts with a subject that ends in its head."""
    words = sentence[:-1]
    if len(sentence) > LONGEST or sentence[-1].form != "." or not all(w.category for w in words):
        return False
    subjects = [i for i, word in enumerate(words) if word.role == "su"]
    if len(subjects) != 1 or sum(word.head == ROOT for word in words) != 1:
        return False
    (subject,), verb = subjects, sentence[_root(sentence)].category
    return (
        all(is_word(word.form) and word.form[0].isalnum() for word in words)
        and words[subject].head == _root(sentence)
        and below(sentence, subject) == list(range(subject + 1))
        and all((word.head or 0) > subject or word.head == ROOT for word in words[subject:])
        and verb is not None
        and [slot.label for slot in verb.left] == ["su"]
    )


def _gapped(clause: Sentence, role: str, verb: int | None = None) -> Sentence:
    """With one argument of a verb, by default the top one, as its gap."""
    at = _root(clause) if verb is None else verb
    category = clause[at].category
    assert category
    gap = next((slot for slot in category.slots if slot.label == role), None)
    left, right = (tuple(s for s in side if s != gap) for side in (category.left, category.right))
    changed = clause[at]._replace(category=Category(category.result, left, right, gap))
    return (*clause[:at], changed, *clause[at + 1 :])


def _without_object(sentence: Sentence) -> Sentence:
    """The clause of a contact relative, from one whose subject is a pronoun."""
    objects = [i for i, word in enumerate(sentence) if word.role == "obj"]
    if len(objects) != 1 or (sentence[0].tag, sentence[0].role) != ("PRON", "su"):
        return ()
    gone, verb = below(sentence, objects[0]), sentence[objects[0]].head
    kept = [i for i in range(len(sentence) - 1) if i not in gone]
    places = {old: new for new, old in enumerate(kept)}
    first = sentence[0]._replace(
        form=sentence[0].form if sentence[0].form.isupper() else fold(sentence[0].form)
    )
    clause = tuple(
        (sentence[i] if i else first)._replace(head=places.get(sentence[i].head or 0, ROOT))
        for i in kept
    )
    return _with_role(_gapped(clause, "obj", places[verb]), "mod") if verb in places else ()


def _with_role(phrase: Sentence, role: str) -> Sentence:
    return tuple(word._replace(role=role) if word.head == ROOT else word for word in phrase)


def _heading(relativiser: Labelled, clause: Sentence) -> Sentence:
    return insert((relativiser._replace(head=ROOT),), 1, _with_role(clause, "wh"), 0)
