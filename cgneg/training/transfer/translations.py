"""From the word alignments of a sentence pair to each Dutch word's English."""

from collections.abc import Iterator, Sequence

from cgneg.formats.pharaoh import Links
from cgneg.training.transfer.bitext import LONGEST, stem
from cgneg.transfer import dictionary
from cgneg.transfer.dictionary import ABSORBS, key_of, may_vanish
from cgneg.transfer.draft import Draft
from cgneg.transfer.inflection import lemma

_ARTICLES = "a", "an", "the"
_ADDED = "do", "will", "have", "be", "to"  # by the transfer rules, so no word learns them
_BEFORE_VERBS = "I", "you", "he", "she", "we", "they", "not", "to"


def units(draft: Draft) -> list[int]:
    """The tokens to align, in English order."""
    joined = set(draft.source.particles.values())
    return [i for i in draft.layout.order if i not in joined]


class Aligned:
    """The links that both directions agree on, grown by what the sentence's syntax suggests."""

    def __init__(self, draft: Draft, english: Sequence[str], forward: Links, reverse: Links):
        self.draft, self.source, self.english = draft, draft.source, english
        self.sets, self.tokens = draft.source.sets, units(draft)
        self.own: dict[int, list[int]] = {i: [] for i in self.tokens}
        self.free = set(range(len(english)))
        sure = forward & reverse
        for k, j in sorted(sure):
            self._link(self.tokens[k], j)
        self._fill_gaps()
        for k, j in sorted(forward - sure) + sorted(forward - sure, reverse=True):
            if any(abs(j - other) == 1 for other in self.own[self.tokens[k]]):
                self._link(self.tokens[k], j)
        for k, j in sorted(reverse - sure):
            i = self.tokens[k]
            if self._is(i, *dictionary.OPEN) and not self.own[i] and len(english[j]) > LONGEST:
                self._link(i, j)
        for i in (i for i in self.tokens if self.own[i] and self.source.under(i, "pobj", "body")):
            for j in (min(self.own[i]) - 1, max(self.own[i]) + 1):  # because of, as soon as
                if j in self.free and english[j] in self.sets["prepositions"]:
                    self._link(i, j)
        for j in [j for j in sorted(self.free) if english[j] in self.sets["particles"]]:
            verbs = (i for i in self.tokens if self._is(i, "VERB") and self.own[i])
            if before := [(max(self.own[i]), i) for i in verbs if max(self.own[i]) < j]:
                self._link(max(before)[1], j)

    def _link(self, i: int, j: int) -> None:
        if j in self.free:
            self.own[i].append(j)
            self.free.remove(j)

    def _is(self, i: int, *tags: str) -> bool:
        leaf = self.source.tree.leaves[i]
        return leaf is not None and leaf.tag.startswith(tags)

    def _fill_gaps(self) -> None:
        """A word between aligned neighbours, and a preposition before its aligned object."""
        source, own, tokens = self.source, self.own, self.tokens
        prepositions = {j for j in self.free if self.english[j] in self.sets["prepositions"]}
        for before, i, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
            for j in {j + 1 for j in own[before]} & {j - 1 for j in own[after]}:
                fits = self._is(i, "ADP") == (j in prepositions)
                if fits and not own[i] and source.tree.leaves[i] and not source.is_verb(i):
                    self._link(i, j)
        for i in (i for i in tokens if not own[i] and source.under(i, "pobj")):
            first = min((j for k in source.phrase(i) for j in own.get(k, ())), default=0)
            for j in [j for j in (first - 1, first - 2) if j in prepositions][:1]:
                self._link(i, j)

    def words(self, i: int) -> list[str]:
        found = (self.english[j] for j in sorted(self.own.get(i, ())))
        return [w for w in found if w[0].isalnum() and w.lower() not in self.sets["negators"]]

    def translations(self) -> Iterator[tuple[int, str]]:
        """Each token whose translation shows, with that translation."""
        source, draft, absorbed = self.source, self.draft, set[int]()
        for verb in (v for c in draft.layout.clauses for v in c.chain if not source.is_marker(v)):
            phrases = draft.absorbable(verb)
            english, name = self._verb(verb, phrases)
            if english:
                absorbed.update(phrases.get(name, ()))
                yield verb, english + (ABSORBS + name) * bool(name)
        for i in self.tokens:
            if source.tree.leaves[i] and i not in absorbed and not draft.is_cue(i):
                text, size = " ".join(self._trimmed(i)), len(self.words(i))
                is_verb = key_of(i, draft.layout).endswith(dictionary.VERB)
                if not is_verb and size <= LONGEST and (text or self._is_left_out(i)):
                    yield i, text

    def _verb(self, verb: int, phrases: dict[str, list[int]]) -> tuple[str, str]:
        """A verb's English, and the phrase that this renders too, if any."""
        if not self._as_verb(verb):
            # Nodig hebben: the English verb is aligned with the adjective.
            for i in [i for phrase in phrases.values() for i in phrase if self._acts(i)][:1]:
                self.own[verb], self.own[i] = self.own[i], []
        english = self._as_verb(verb)
        for i in self.source.under(verb, "obj") if english else ():
            # Honger hebben, zin hebben: the noun's English is no noun.
            words, name = self.words(i), self.source.words[i]
            odd = english == "be" or self.sets["prepositions"].intersection(words[-1:])
            if words and odd and name in phrases and self._is(i, "NOUN"):
                return " ".join([english, *(w for w in words if stem(w) != english)]), name
        lost = (
            name
            for name, phrase in phrases.items()
            if not any(self.words(i) for i in phrase if not self.draft.is_cue(i))
            if english not in _ADDED and any(self._is(i, "NOUN", "ADJ") for i in phrase)
        )
        return english, next(lost, "")

    def _acts(self, i: int) -> bool:
        """Whether a word's English starts with a verb that is used as one."""
        if not (at := min(self.own.get(i, ()), default=0)):
            return False
        before = self.english[max(at - 3, 0) : at]
        subject = before[-1] in _BEFORE_VERBS or before[-1].istitle()
        return subject and "be" not in map(stem, before) and bool(lemma(self.english[at], "VERB"))

    def _is_spare(self, i: int, j: int) -> bool:
        return j in self.free or j in self.own[i]

    def _as_verb(self, i: int) -> str:
        """Uninflected, and without auxiliaries."""
        words = self.words(i)
        while words[1:] and (stem(words[0]) in _ADDED or not lemma(words[0], "VERB")):
            if stem(words[0]) == "be" and not words[1].endswith("ing"):
                break
            words = words[1:]
        if not words or len(words) > LONGEST or stem(words[0]) == "will":
            return ""
        at = self.english.index(words[0])
        if self.english[at - 1 : at] == ["a"] and at > 1 and self._is_spare(i, at - 2):
            words, at = [self.english[at - 2]], at - 2  # fietsen, aligned with the bicycle
        before = [word for word in self.english[max(at - 2, 0) : at] if word != "not"][-1:]
        if before and before[0] in (*_ARTICLES, "my", "his", "your"):
            return ""
        alone = len(self.draft.clause_of[i].chain) == 1 and not words[0].endswith("ing")
        if not at and not self.draft.clause_of[i].commands and words[0] == stem(words[0]):
            return ""  # a reply such as Right has no verb
        if before and stem(before[0]) == "be" and alone and self.source.atoms[i] == "s":
            return " ".join(["be", *words])  # kloppen: be right
        first = words[0] if words[0] in self.draft.rules.modals else lemma(words[0], "VERB")
        after = self.english[at + 1 : at + 3]
        lacks = (
            not self.source.under(i, "obj", "pred")
            and self.source.lemmas[i] not in self.sets["copulas"]
        )
        if first and lacks and after[1:] and after[0] == "a" and self._is_spare(i, at + 2):
            return " ".join([first, *after])  # douchen: take a shower
        rest = [word for word in words[1:] if word not in (*_ARTICLES, "to", "it", "that")]
        return " ".join([first, *rest]) if first else ""

    def _trimmed(self, i: int) -> list[str]:
        """A noun's article is chosen apart, and so is the difference between a and an."""
        source, prepositions = self.source, self.sets["prepositions"]
        words = ["a" if word == "an" else word for word in self.words(i)]
        if self._is(i, "ADJ.cmp") and not any(word.endswith(("er", "re")) for word in words):
            return []
        if self._is(i, "NOUN", "ADJ") and source.atoms[i] != "adv":
            return [w for w in words if w not in _ARTICLES and w not in prepositions and w[1:]]
        if self._is(i, "ADP", "SCONJ", "CCONJ", "DET"):
            words = [w for w in words if lemma(w, "VERB") in (None, w) or w.endswith("ing")]
        elif source.words[i].startswith((*self.sets["locative"],)) and words:
            words *= not prepositions.issuperset(words)  # hierover has a pronoun in it
        return [word for word in words if word == "to" or stem(word) not in _ADDED]

    def _is_left_out(self, i: int) -> bool:
        """Whether English has no word here: its neighbours' translations stand side by side."""
        tokens, at = self.tokens, self.tokens.index(i)
        before, after = (
            self.own[tokens[k]] if 0 <= k < len(tokens) else [-1] for k in (at - 1, at + 1)
        )
        closed = bool(before and after) and min(after) == max(before) + 1
        takes_noun = self.source.roles[i] == "det" or self._is(i, "ADP")
        return may_vanish(i, self.source) and (closed or not takes_noun)
