"""An English sentence in the making: what each token and slot says."""

from collections.abc import Mapping, Sequence

from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.choices import Chooser, Partners, Site
from cgneg.transfer.dictionary import ABSORBS, ANY, guess, key_of, may_vanish, stand_ins
from cgneg.transfer.inflection import inflected, is_mass
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.word_order import Item, Layout

LONGEST_ABSORBED = 2


class Draft:
    """Training settles the words beforehand, as `given`."""

    def __init__(
        self, source: Source, chooser: Chooser, given: Mapping[int, str] | None = None
    ) -> None:
        self.given = given
        self.keys: dict[int, str] = {}  # of the words that were looked up
        self.source, self.chooser, self.rules = source, chooser, source.rules
        self.layout = Layout(source, chooser)
        self.said: dict[Item, str] = {}
        self.unknown: list[int] = []
        self.absorbed: set[int] = set()
        self.clause_of = self.layout.clause_of
        self.in_scope = {
            token.number
            for negation in source.negations
            for token in negation.scope
            if token.number > negation.cue[0].number and not negation.affix
        }
        self.negated = {t.number for negation in source.negations for t in negation.predicate}

    def variant(self, site: Site, key: str, variants: Sequence[str], partners: Partners) -> str:
        """Of a written rule."""
        settled = key.partition(" ")[2] in self.rules.settled
        weights = None if settled else self.rules.weights.get(key)
        return self.chooser.pick(site, key, variants, weights, partners)

    def verb_above(self, i: int) -> int:
        while i != ROOT and not self.source.is_verb(i):
            i = self.source.heads[i]
        return i

    def partners(self, i: int) -> list[str]:
        """A word's syntactic partners, its neighbours, and its clause's subject and polarity."""
        source, head = self.source, self.source.heads[i]
        words, found = source.words, [*source.partners[i]]
        found += "after " + "".join(words[i - 1 : i]), "before " + "".join(words[i + 1 : i + 2])
        if source.roles[i] == "det":
            found += [f"noun {partner}" for partner in source.partners[head] if "<" in partner]
            found.append(f"noun {source.leaf(head).tag}")
        if source.roles[i] in ("mod", "refl") and source.is_verb(head):
            found += [f"with {source.lemmas[j]}" for j in source.under(head, "pred", "obj", "prt")]
        if clause := self.clause_of.get(self.verb_above(i)):
            refers = source.roles[i] in ("refl", "mod") or source.leaf(i).tag == "PRON"
            if clause.subject not in (None, i) and refers:
                found.append(f"subject {words[clause.subject or 0]}")
                found += ["plural"] * source.leaf(clause.chain[0]).tag.endswith(".pl")
            found += ["negated"] * (clause.chain[0] in self.negated) + ["asks"] * clause.inverted
        return found + [f"place {place}" for place in [self.layout.places.get(i)] if place]

    def countability(self, noun: int) -> str:
        """As a partner for the choice of its article."""
        word = self.said.get(noun, "").rpartition(" ")[2]
        return f"mass {is_mass(word)} {self.source.leaf(noun).tag}"

    def absorbable(self, verb: int) -> dict[str, list[int]]:
        """The short phrases that a verb's translation may render too, by their words."""
        source, found = self.source, {}
        for i in source.under(verb, "obj", "pred", "prt", "mod"):
            tokens = [j for j in source.phrase(i) if j <= i or source.atoms[i] not in ("n", "ap")]
            named = [j for j in tokens if not self._is_article(j)]
            if 0 < len(named) <= LONGEST_ABSORBED and not any(map(self.is_cue, named)):
                found["_".join(source.words[j] for j in named)] = tokens
        return found

    def _is_article(self, i: int) -> bool:
        source = self.source
        return source.roles[i] == "det" and (
            source.words[i] in source.sets["articles"] or self.is_cue(i)
        )

    def is_cue(self, i: int) -> bool:
        """Whether the table of negations renders this token, and not the dictionary."""
        leaf = self.source.leaf(i)
        names = (leaf.entry.name, "_".join(leaf.entry.words))
        return not leaf.entry.affix and any(name in self.rules.negations for name in names)

    def translated(self, i: int) -> str:
        """A word's English; for a verb, uninflected."""
        source, key = self.source, key_of(i, self.layout)
        pair, written = " ".join(source.words[i : i + 2]), self.rules.words
        key = pair if pair in written else key
        if variants := written.get(key) or written.get(source.words[i]):
            if key == pair and source.words[i + 1 :] and not self.is_cue(i + 1):
                self.said[i + 1] = ""
            return self.variant((i, "use"), f"use {key}", variants, lambda: self.partners(i))
        self.keys[i] = key
        if self.given is not None:
            return self._absorbing(i, self.given.get(i, source.tokens[i].text), key)
        for other, inflection in stand_ins(i, key, self.layout):
            if weights := self.rules.dictionary.get(other):
                variants = [v for v in weights.own if (v and ABSORBS not in v) or self._may(i, v)]
                if variants:
                    text = self.chooser.pick(
                        (i, "word"), other, variants, weights, lambda: self.partners(i)
                    )
                    text = self._absorbing(i, text, other)
                    return _inflected(text, inflection) if inflection and text else text
        if guessed := guess(i, key, self.layout):
            return guessed
        self.unknown.append(i)
        return source.tokens[i].text

    def _may(self, i: int, variant: str) -> bool:
        """Whether a translation that says nothing, or says another word too, fits here."""
        if not variant:
            return may_vanish(i, self.source)
        word = variant.partition(ABSORBS)[2]
        return word.partition("_")[0] in self.source.words and word in self.absorbable(i)

    def _absorbing(self, i: int, variant: str, key: str) -> str:
        text, _, word = variant.partition(ABSORBS)
        source = self.source
        self.absorbed.update(self.absorbable(i).get(word, ()) if word else ())
        if i in source.particles and key == key_of(i, self.layout) and not key.endswith(ANY):
            self.absorbed.add(source.particles[i])
        return text


def _inflected(text: str, tag: str) -> str:
    first, space, rest = text.partition(" ")
    return inflected(first, tag) + space + rest if tag.startswith("V") else inflected(text, tag)
