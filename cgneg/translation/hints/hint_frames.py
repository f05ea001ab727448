"""What hints know of a language: its risky words, and how the other language says them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from cgneg.resources import GRAMMARS
from cgneg.text.spelling import fold

Words = frozenset[str]
_NO_WORDS: Words = frozenset()


class ModalFrame(NamedTuple):
    """A modal under a negation."""

    means: str  # forbids
    frame: str  # how to say that in the other language, and how not to
    before: str = ""  # the word that must follow it, if any
    takes: str = ""  # the marker that its infinitive must have, if any
    licensed: bool = False  # it is negated from a higher clause too: ik denk niet dat het hoeft


class QuantifierFrame(NamedTuple):
    """The other language's words for each order of a quantifier and a negation.

    An order that has no words is no risk.
    """

    over: str = ""
    under: str = ""
    wavers: bool = False  # before the negation it has both readings
    counts: bool = False  # before the negation it matters only in a subject or an object
    objects: bool = False  # and then only in an object, before a negative adverb
    adjacent: bool = False  # it matters only right beside the negation


class HintFrames(NamedTuple):
    """A language's hints.toml. The Dutch one explains each set of words."""

    target: str = "English"
    modals: Mapping[str, ModalFrame] = {}  # by lemma
    quantifiers: Mapping[str, QuantifierFrame] = {}  # by form
    phrases: Mapping[str, str] = {}  # the frame for each other kind of risk
    pro_clauses: Mapping[str, str] = {}  # the frame for each phrase that stands for a clause
    amount_questions: tuple[str, ...] = ()
    quantifier_starts: Words = _NO_WORDS  # the first word of each quantifier
    reason_words: Words = _NO_WORDS  # the first word of each phrase that may open a reason
    licensed: Words = _NO_WORDS  # the lemmas of the modals that are `licensed`
    affirming: Words = _NO_WORDS
    causative: Words = _NO_WORDS
    causes: Words = _NO_WORDS
    concerning: Words = _NO_WORDS
    definite: Words = _NO_WORDS
    denying: Words = _NO_WORDS
    exclaiming: Words = _NO_WORDS
    full_verbs: Words = _NO_WORDS
    having: Words = _NO_WORDS
    interjections: Words = _NO_WORDS
    markers: Words = _NO_WORDS
    motives: Words = _NO_WORDS
    motive_prepositions: Words = _NO_WORDS
    moving: Words = _NO_WORDS
    near_negations: Words = _NO_WORDS
    occasions: Words = _NO_WORDS
    partitive: Words = _NO_WORDS
    pleonastic_conjunctions: Words = _NO_WORDS
    polar: Words = _NO_WORDS
    purposes: Words = _NO_WORDS
    reasons: Words = _NO_WORDS
    stranding: Words = _NO_WORDS
    unquantifying: Words = _NO_WORDS
    warding: Words = _NO_WORDS


@cache
def frames_of(language: str) -> HintFrames:
    """The frames in a language's `hints.toml`; none if it has no such file."""
    path = GRAMMARS / language / "hints.toml"
    if not path.is_file():
        return HintFrames()
    tables = tomllib.loads(path.read_text("utf-8"))
    modals, quantifiers = {}, {}
    for row in tables["modal"]:
        lemmas = row.pop("lemmas")
        modals.update(dict.fromkeys(lemmas, ModalFrame(**row)))
    for row in tables["quantifier"]:
        forms = row.pop("forms")
        quantifiers.update(dict.fromkeys(forms, QuantifierFrame(**row)))
    frames = HintFrames(
        target=tables["target"],
        modals=modals,
        quantifiers=quantifiers,
        phrases=tables["phrases"],
        pro_clauses=tables.get("pro_clauses", {}),
        amount_questions=tuple(tables.get("amount_questions", ())),
        quantifier_starts=frozenset(fold(form.split()[0]) for form in quantifiers),
        **{name: frozenset(words) for name, words in tables["sets"].items()},
    )
    openers = frames.reasons | frames.purposes | frames.causes | frames.motive_prepositions
    return frames._replace(
        reason_words=frozenset(opener.split()[0] for opener in openers),
        licensed=frozenset(lemma for lemma, frame in modals.items() if frame.licensed),
    )
