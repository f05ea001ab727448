"""Sorting the dependents of a clause's verbs into the parts of an English clause.

The parts, such as `subject`, `middle` and `time`, are named and ordered in the table `clause` of
english.toml. Most belong to the clause as a whole. Objects and the like belong to one verb.
"""

from collections import defaultdict
from itertools import pairwise

from cgneg.parsing.dependencies import FLAT
from cgneg.transfer.adverbials import adverbial_place, is_stranded, place_before_heavy
from cgneg.transfer.choices import Chooser
from cgneg.transfer.english_subjects import make_subject, place_locatives
from cgneg.transfer.fronting import is_inverting, is_question_phrase
from cgneg.transfer.operator_order import is_universal, wide_quantifier
from cgneg.transfer.rehanging import BESIDE, NEGATION
from cgneg.transfer.source_sentence import SHORT_SENTENCE, Source

_CONNECTING_ROLES = "cc", "link", "glue"
_OUTER_ROLES = frozenset({*_CONNECTING_ROLES, "conj", "remnant"})
_SUBJECT_ROLES = frozenset({"su", "obj", "pred", "expl"})  # these may give the English subject
_ADVERBIAL_ROLES = frozenset({"mod", NEGATION, BESIDE})
WIDE = "wide"  # the part for an object that stands over the negation: there are many books that …


def _dependents(source: Source, chain: list[int]) -> list[int]:
    """Return what depends on any verb of a chain, in order, without the chain itself."""
    if len(chain) == 1:
        return source.below.get(chain[0], [])
    return sorted([i for verb in chain for i in source.below.get(verb, ()) if i not in chain])


class ClauseParts:
    """The phrases in each part of one clause, each phrase given by its head.

    The `chain` has the clause's verbs, of which each governs the next: *wil*, *komen*.
    """

    def __init__(self, source: Source, chooser: Chooser, chain: list[int]) -> None:
        self.source, self.chooser, self.chain = source, chooser, chain
        self.top = chain[0]
        self.features = source.features(self.top)
        self.dependents = _dependents(source, chain)
        self.of_clause: dict[str, list[int]] = defaultdict(list)
        self.of_verb: dict[int, dict[str, list[int]]] = {verb: defaultdict(list) for verb in chain}
        self.places: dict[int, str] = {}  # the name of each dependent's part
        self._sort_dependents()
        if source.has_locative:
            place_locatives(self)
        if (experiencer := source.experiencer(chain[-1])) is not None:
            make_subject(self, experiencer, chain[-1])
        if source.negations and (cues := source.under(self.top, NEGATION)):
            self._keep_over_negation(cues[0])
        if len(source.tokens) > SHORT_SENTENCE:
            self._keep_heavy_phrase_last()

    def _sort_dependents(self) -> None:
        source, verb_parts = self.source, self.source.rules.clause["verb"]
        for i in self.dependents:
            verb = source.heads[i]
            if verb != self.top and (place := self._part_at_lower_verb(i)):
                verb, part = place
            else:
                part = self._part_of(i)
            self.places[i] = part
            if part in verb_parts or part in (FLAT, NEGATION):
                self.of_verb[verb][part].append(i)
            else:
                self.of_clause[part].append(i)

    def _keep_heavy_phrase_last(self) -> None:
        """Keep the adverbials that precede a phrase with a clause in it from going behind that.

        There they would seem to belong to the inner clause.
        """
        source, late = self.source, self.source.rules.clause["adverbials"]
        adverbials = [i for i in self.dependents if self.places[i] in late]
        if not adverbials:
            return
        phrases = (i for i in self.dependents if self.places[i] in ("obj", "pred", "phrase"))
        heavy = next((i for i in phrases if i > adverbials[0] and source.holds_clause(i)), None)
        if heavy is None:
            return
        for i in adverbials:
            if i < heavy and (part := place_before_heavy(source, i, self.places[heavy])):
                self.take_out(i)
                self.put(i, part)
                self.of_clause[part].sort()

    def _keep_over_negation(self, cue: int) -> None:
        """Move in front of the subject what quantifies over the negation, and would follow it.

        A universal stays where it is, since *any* says the same there.
        """
        source = self.source
        for i in self.dependents:
            if i >= cue:
                return
            if self.places[i] in ("subject", "opening", "fronted", "after", "comp", "clause"):
                continue
            quantifier = wide_quantifier(source, i, cue)
            if quantifier is None:
                continue
            if is_universal(source, quantifier):
                self.places[quantifier] = WIDE
            elif self._has_room_in_front() and (part := self._part_in_front(i, quantifier)):
                self.take_out(i)
                self.put(i, part)

    def _has_room_in_front(self) -> bool:
        """Whether this is a statement with a subject, and no relative clause."""
        source, top = self.source, self.top
        if source.atoms[top] != "s" or source.roles[top] == "wh" or self.of_clause[WIDE]:
            return False
        if not ("sub" in self.features or source.is_verb_second(top)) or source.in_question(top):
            return False
        return bool(self.of_clause["subject"]) and not source.nonfinite_form(source.heads[top])

    def _part_in_front(self, phrase: int, quantifier: int) -> str | None:
        """Name the part for a phrase that stands over the negation, or None if it may stay."""
        source = self.source
        is_object = source.roles[phrase] in ("obj", "iobj")
        if source.tokens[quantifier].text.lower() in source.sets["articles"]:
            # Outside a report of what happened, een speaks of a kind: je mag een hond niet slaan.
            is_perfect = len(self.chain) == 2 and source.tags[self.chain[-1]] == "VERB.part"
            return WIDE if is_object and is_perfect and not self._is_in_front(phrase) else None
        nouns = {source.lemmas[i] for i in (phrase, *source.under(phrase, "pobj"))}
        is_duration = not nouns.isdisjoint(source.lexicon.members("time"))
        if is_duration and nouns.isdisjoint(source.sets["occasions"]):
            return None  # he has not eaten for three days
        return WIDE if is_object else "fronted"

    def _part_at_lower_verb(self, i: int) -> tuple[int, str] | None:
        """Return the verb and part for a lower verb's dependent that does not simply follow it.

        A negation stays before its verb: *probeer niet te lachen*, try not to laugh. *Hebben* and
        *zijn* take over the object or the quality: *heb niets te zeggen*, have nothing to say.
        """
        source, chain = self.source, self.chain
        verb, role = source.heads[i], source.roles[i]
        if role == NEGATION:
            return verb, NEGATION
        is_quality = role == "mod" and source.tags[i].startswith("ADJ")
        if not (is_quality or role == "obj"):
            return None
        for upper, marker in pairwise(chain[: chain.index(verb) + 1]):
            if (
                marker == chain[-2]
                and source.words[marker] in source.rules.complements
                and source.is_marker(marker)
                and source.leaf(upper).lemma in source.sets["holding"]
            ):
                return upper, "pred" if is_quality else "obj"
        return None

    def _part_of(self, i: int) -> str:
        """Name the part where a dependent goes."""
        source, role = self.source, self.source.roles[i]
        if role == "arg":  # from a lexicon whose slots have no labels: the first is the subject
            is_later = any(source.roles[j] == "arg" for j in self.dependents if j < i)
            role = "obj" if is_later else "su"
        if len(source.sentence_ends) > 1 and source.in_different_sentences(i, self.top):
            return "opening" if i < self.top else "after"
        if role in _OUTER_ROLES:
            return self._part_outside(i, role)
        if role in _SUBJECT_ROLES and (part := self._part_of_subject(i, role)):
            return part
        in_front = self._is_in_front(i)
        if in_front and (is_question_phrase(source, i) or is_inverting(source, i)):
            return "fronted"
        if role not in _ADVERBIAL_ROLES and (part := self._part_of_complement(i, role)):
            return part
        if role == BESIDE:
            return "last" if source.words[i] in source.sets["last"] else "middle"
        if role == NEGATION or source.leaf(i).category.modifier:
            if role != NEGATION and source.use_beside_negation(i):
                return "last"
            return "fronted" if in_front else "middle"
        return adverbial_place(source, self.chooser, i, self.chain, self.dependents, in_front)

    def _part_outside(self, i: int, role: str) -> str:
        """Place what stands before or after the clause proper: a conjunction, another clause."""
        if role not in _CONNECTING_ROLES or i > self.top:
            return "after"
        earlier_roles = (self.source.roles[j] for j in self.dependents if j < i)
        comes_first = all(earlier in _CONNECTING_ROLES for earlier in earlier_roles)
        return "opening" if comes_first else "after"

    def _part_of_subject(self, i: int, role: str) -> str | None:
        """Place the Dutch subject, and whatever else may become the English one."""
        source, top = self.source, self.top
        if role == "su":
            # Het is jammer dat hij niet komt: the clause stays at the end, behind its stand-in.
            return "comp" if self._is_late_subject_clause(i) and self._may_be_late(i) else "subject"
        if role == "obj" and source.roles[top] in ("root", "glue"):
            is_headline = source.tags[top] == "VERB.part"  # bestand niet gevonden, file not found
            return "subject" if is_headline else None
        if role == "pred" and self._stands_in(i):
            subjects = (j for j in self.dependents if source.roles[j] == "su")
            return "subject" if any(map(self._is_late_subject_clause, subjects)) else None
        if role == "expl":
            subjects = (j for j in self.dependents if source.roles[j] == "su")
            return "obj" if any(source.atoms[j] in ("np", "n") for j in subjects) else "subject"
        return None

    def _is_late_subject_clause(self, subject: int) -> bool:
        return self.source.atoms[subject] in ("cp", "vp") and subject > self.top

    def _may_be_late(self, subject: int) -> bool:
        """Whether a clause has a stand-in, or is finite, so that English can add *it* for one."""
        return self.source.atoms[subject] == "cp" or any(map(self._stands_in, self.dependents))

    def _stands_in(self, i: int) -> bool:
        """Whether a phrase can fill the subject's place for a clause that comes at the end."""
        source = self.source
        if source.roles[i] == "pred":  # het probleem is dat …
            return source.atoms[i] in ("n", "np") and i < source.heads[i]
        if source.words[i] in source.sets["existential"]:  # er werd gemeld dat …
            return source.atoms[i] == "adv" and i < self.top and len(self.chain) > 1
        return source.roles[i] == "expl"

    def _is_in_front(self, i: int) -> bool:
        """Whether Dutch has this phrase before the finite verb of a main clause."""
        source = self.source
        if i in source.tree.fronted:
            return True
        # A fronted nooit makes the clause a main one itself, so it has the feature, not the verb.
        return i < self.top and ("main" in self.features or source.has(i, "main"))

    def _part_of_complement(self, i: int, role: str) -> str | None:
        """Place an object, a particle, a predicate or a clause that a verb takes."""
        source = self.source
        if role == "obj" and source.tags[i] == "PRON" and i not in source.below:
            # A lone pronoun precedes a particle (pick it up), but not an indirect object.
            has_recipient = any(source.roles[j] == "iobj" for j in self.dependents)
            return "obj" if has_recipient else "pronoun"
        if role == "prt" and is_stranded(source, i, self.dependents):
            return "stranded"
        if role == "prt" and source.tags[i] == "ADJ":  # laat de deur open, leave the door open
            return "pred"
        if role == "pred" and source.words[i] in source.sets["verb-like"]:
            return "prt"
        if role in source.rules.clause["verb"] or role == FLAT:
            return role
        if role in ("comp", "vc"):
            return "comp"
        return None

    def take_out(self, i: int) -> None:
        """Remove a phrase from the part that it is in."""
        for parts in (self.of_clause, *self.of_verb.values()):
            for phrases in parts.values():
                if i in phrases:
                    phrases.remove(i)

    def put(self, i: int, part: str) -> None:
        """Add a phrase to the end of one of the clause's own parts."""
        self.of_clause[part].append(i)
        self.places[i] = part
