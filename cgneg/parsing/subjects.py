"""Whether a derivation has the wrong subject, as the tagger's has in *Die appel eet Jan niet*.

Either phrase may stand before the finite verb. Case decides which is the subject, then agreement,
and then animacy: a verb of the set `agentive` tells what a being does to a thing.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.dependencies import Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.words import NAME, StandIn, Words
from cgneg.text.spelling import fold

SUBJECT, OBJECT = "su", "obj"
NOUN, PLURAL = "NOUN", ".pl"
SHORTEST_HEAD, SHORTEST_MODIFIER = 4, 3  # letters, in a compound
ANIMATE, INANIMATE = "animate", "inanimate"


def animacy_of(word: Leaf, lexicon: Lexicon) -> str | None:
    """The one of these two sets that has a word's lemma, or the last part of its compound.

    A name is a being's, unless it is in the set `named-thing`.
    """
    lemma = fold(word.lemma)
    if lemma in lexicon.members("rather-thing"):
        return INANIMATE
    if word.tag == NAME:
        return INANIMATE if lemma in lexicon.members("named-thing") else ANIMATE
    cuts = [0, *range(SHORTEST_MODIFIER, len(lemma) - SHORTEST_HEAD + 1)]
    found = (x for cut in cuts for x in (ANIMATE, INANIMATE) if lemma[cut:] in lexicon.members(x))
    return next(found, None)


class Swap(NamedTuple):
    """A finite verb, and a pronoun that shows which of its phrases should be the subject."""

    verb: int
    subject: StandIn


class GapSwap(NamedTuple):
    """Where the noun phrase of a clause with a gap should hang, so that the gap has its role."""

    phrase: int
    head: int
    role: str
    verbs: tuple[Leaf, Leaf]  # the finite verb and the main verb, which may be the same


class _Clause(NamedTuple):
    """A verb-second clause with a subject and an object, one of which comes first."""

    finite: Leaf
    main_verb: Leaf
    subject: Leaf
    object: Leaf

    @property
    def is_relative(self) -> bool:
        """Whether the object is the noun that the clause belongs to."""
        return self.object.head < self.subject.head < self.finite.head


def wanted_swap(tree: Dependencies, words: Words, lexicon: Lexicon) -> Swap | None:
    """The first clause whose object would make a better subject, if any."""
    if OBJECT not in tree.roles or "stand-in-subject" not in lexicon.sets:
        return None
    evidence = _Evidence(tree, words, lexicon)
    for clause in _clauses(tree):
        if evidence.is_against(clause) and (stand_in := evidence.stand_in(clause)):
            return Swap(clause.finite.head, stand_in)
    return None


def wanted_gap_swap(tree: Dependencies, words: Words, lexicon: Lexicon) -> GapSwap | None:
    """The first relative clause or question whose gap and noun phrase should change roles."""
    evidence = _Evidence(tree, words, lexicon)
    for filler, (owner, role) in tree.gaps.items():
        clause = _gapped_clause(filler, owner, role, tree)
        if clause and evidence.is_against(clause):
            verbs = clause.finite, clause.main_verb
            if role == SUBJECT:
                return GapSwap(clause.object.head, clause.finite.head, SUBJECT, verbs)
            return GapSwap(clause.subject.head, clause.main_verb.head, OBJECT, verbs)
    return None


def plural_after_singular(tree: Dependencies) -> Leaf | None:
    """A plural noun that is the subject of a singular verb, which opens a later conjunct."""
    for word in [i for i, role in enumerate(tree.roles) if role == SUBJECT]:
        noun, verb = tree.leaves[word], tree.heads[word]
        is_later = tree.roles[verb] == "conj" and tree.roles[verb - 1] == "cc"
        finite = tree.leaves[verb]
        if is_later and noun and finite and noun.tag == NOUN + PLURAL:
            return None if finite.tag.endswith(PLURAL) else noun
    return None


def _gapped_clause(filler: int, owner: int, role: str, tree: Dependencies) -> _Clause | None:
    """The clause in which a word's gap is the subject or the object, and a phrase is the other.

    A relativiser stands for its noun.
    """
    arcs = list(zip(tree.heads, tree.roles, strict=True))
    finite = main_verb = owner
    while tree.roles[finite] == "vc":
        finite = tree.heads[finite]
    while (main_verb, "vc") in arcs:
        main_verb = arcs.index((main_verb, "vc"))
    other = {SUBJECT: (main_verb, OBJECT), OBJECT: (finite, SUBJECT)}.get(role)
    if other not in arcs:
        return None
    named = tree.heads[filler] if tree.roles[filler] == "mod" else filler
    named = arcs.index((named, "rest")) if (named, "rest") in arcs else named  # welke gevolgen
    pair = (named, arcs.index(other)) if role == SUBJECT else (arcs.index(other), named)
    return _Clause(*filter(None, [tree.leaves[i] for i in (finite, main_verb, *pair)]))


def _clauses(tree: Dependencies) -> Iterator[_Clause]:
    heads, roles, leaves = tree.heads, tree.roles, tree.leaves
    subjects = {heads[i]: i for i, role in enumerate(roles) if role == SUBJECT}
    for object_ in [i for i, role in enumerate(roles) if role == OBJECT]:
        finite = heads[object_]
        while roles[finite] == "vc":
            finite = heads[finite]
        subject = subjects.get(finite)
        if subject is None or (subject < finite) == (object_ < finite):
            continue
        own = [leaves[i] for i in (finite, heads[object_], subject, object_)]
        clause = _Clause(*filter(None, own))
        if {clause.subject.category.atom.name, clause.object.category.atom.name} <= {"n", "np"}:
            yield clause


class _Evidence(NamedTuple):
    tree: Dependencies
    words: Words
    lexicon: Lexicon

    def is_against(self, clause: _Clause) -> bool:
        """Whether the first test that can tell the two phrases apart prefers the object."""
        subject, object_ = clause.subject, clause.object
        if self._has_case(subject, "no-object") or self._has_case(object_, "no-subject"):
            return False
        if self._has_case(subject, "no-subject") or self._has_case(object_, "no-object"):
            return True
        if self._keeps_ending(clause):
            return True
        if self._disagrees(object_, clause.finite):
            return False
        if self._disagrees(subject, clause.finite) and object_.tag.startswith((NOUN, NAME)):
            return True
        sets, verb = self.lexicon.members, self._whole_verb(clause)
        if verb in sets("affecting") and self._is_in(subject, "generic-subject"):
            return self._is_thing(object_)
        if verb in sets("affecting") or verb in sets("acting-on-being"):
            is_first = object_.head < clause.finite.head
            return is_first and self._is_thing(object_) and self._is_definite_being(subject)
        if not self._is_agentive(clause):
            return False
        if self._is_advice(clause):
            return subject.tag.startswith(NOUN) and animacy_of(subject, self.lexicon) != ANIMATE
        if clause.is_relative:
            return self._is_thing(subject) and animacy_of(object_, self.lexicon) == ANIMATE
        return self._is_thing(subject) and self._is_definite_being(object_)

    def _is_agentive(self, clause: _Clause) -> bool:
        """*Die trui draagt mijn zus* has its object first, and *De foto toont de koning* not."""
        sets, verb = self.lexicon.members, self._whole_verb(clause)
        if verb in sets("agentive"):
            return True
        if any(self._below(clause.main_verb, role) for role in ("pred", "vc")):
            return False
        determiners = (self.words.folded[i] for i in self._below(clause.subject, "det"))
        if clause.is_relative:
            return True  # de man die de foto toont
        if verb in sets("often-agentive"):
            return sets("plain-article").isdisjoint(determiners)
        is_first = clause.subject.head < clause.finite.head
        return is_first and not sets("pointing").isdisjoint(determiners)

    def _keeps_ending(self, clause: _Clause) -> bool:
        """Whether the verb has the ending that it drops before *je* as a subject: *staat je*."""
        verb, sets = clause.finite, self.lexicon.members
        if clause.subject.head != verb.head + 1 or not self._is_in(
            clause.subject, "generic-subject"
        ):
            return False
        return self.words.folded[verb.head] in sets("third-person")

    def _is_advice(self, clause: _Clause) -> bool:
        """Whether the object is the *je* of *Die film moet je zien*."""
        is_next = clause.object.head == clause.finite.head + 1
        is_modal = self._is_in(clause.finite, "generic-modal")
        return is_next and is_modal and self._is_in(clause.object, "generic-subject")

    def stand_in(self, clause: _Clause) -> StandIn | None:
        """A subject pronoun in place of the object, if that is one stretch of tokens."""
        head = clause.object.head
        phrase = [head]
        for word in phrase:
            phrase += [i for i, its_head in enumerate(self.tree.heads) if its_head == word]
        tokens = range(min(phrase), max(phrase) + 1)
        is_plural = clause.finite.tag.endswith(PLURAL)
        pronouns = self.lexicon.members(f"stand-in-{'plural-' if is_plural else ''}subject")
        if clause.finite.head in tokens or not pronouns:
            return None
        return StandIn(tokens, head, min(pronouns))

    def _is_in(self, word: Leaf, name: str) -> bool:
        return self.words.folded[word.head] in self.lexicon.members(name)

    def _has_case(self, word: Leaf, name: str) -> bool:
        """Whether a word is a pronoun of this set. *Haar* is a noun too."""
        return self._is_in(word, name) and not word.tag.startswith(NOUN)

    def _below(self, word: Leaf, role: str) -> list[int]:
        tree = self.tree
        return [
            i for i, head in enumerate(tree.heads) if head == word.head and tree.roles[i] == role
        ]

    def _disagrees(self, noun: Leaf, verb: Leaf) -> bool:
        """Whether a noun plainly has another number than a finite verb."""
        if not noun.tag.startswith(NOUN) or noun.tag.endswith(PLURAL) == verb.tag.endswith(PLURAL):
            return False
        if noun.tag.endswith(PLURAL) and noun.lemma == self.words.folded[noun.head]:
            return False  # the tag is in doubt
        is_counted = self._below(noun, "conj") or self._below(noun, "num")
        return not (is_counted or self._is_in(noun, "collective"))

    def _whole_verb(self, clause: _Clause) -> str:
        particles = self._below(clause.main_verb, "prt")
        return "".join([*(self.words.folded[i] for i in particles), clause.main_verb.lemma])

    def _is_thing(self, word: Leaf) -> bool:
        """A noun that is in neither set is a thing, unless it may name a body or a person."""
        sets, determiners = self.lexicon.members, self._below(word, "det")
        if word.lemma in sets("meat") and not determiners:
            return True
        if name := animacy_of(word, self.lexicon):
            return name == INANIMATE
        if any(self.words.folded[i] in sets("pointing") for i in determiners):
            return True
        may_act = word.lemma.endswith(tuple(sets("may-act")))
        return word.tag.startswith(NOUN) and bool(sets("may-act")) and not may_act

    def _is_definite_being(self, word: Leaf) -> bool:
        """A new being makes a good object of anything: *Het boek vond veel lezers*."""
        if animacy_of(word, self.lexicon) != ANIMATE:
            return False
        definite = self.lexicon.members("definite")
        if determiners := self._below(word, "det"):
            return any(self.words.folded[i] in definite for i in determiners)
        return not word.tag.endswith(PLURAL)  # a name, a pronoun, or a noun used as a name: oma
