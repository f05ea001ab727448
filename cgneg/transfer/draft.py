"""An English sentence in the making: what each token and slot says so far."""

from collections.abc import Mapping, Sequence

from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.choices import Partners, Site
from cgneg.transfer.clause_types import EnglishClause
from cgneg.transfer.inflection import is_mass
from cgneg.transfer.word_order import Layout, Position


class Draft:
    """A laid-out sentence, and the English that the stages have filled in.

    Training settles the translation of each word beforehand, and passes those as `given`.
    """

    def __init__(self, layout: Layout, given: Mapping[int, str] | None = None) -> None:
        source = layout.source
        self.layout, self.source, self.chooser = layout, source, layout.chooser
        self.rules, self.given = source.rules, given
        self.clause_of = self.layout.clause_of
        self.said: dict[Position, str] = {}  # the English at each position; it may be empty
        self.keys: dict[int, str] = {}  # of the words that were looked up in the dictionary
        self.unknown: list[int] = []  # the words that have no translation
        self.absorbed: set[int] = set()  # the words that another word's English covers
        self.negated = {
            token.number for negation in source.negations for token in negation.predicate
        }
        self.after_negation = {  # the words in a scope that follow its cue
            token.number
            for negation in source.negations
            if not negation.affix
            for token in negation.scope
            if token.number > negation.cue[0].number
        }

    def choose(self, site: Site, key: str, variants: Sequence[str], partners: Partners) -> str:
        """Choose among the variants of a written rule. Its `key` is a kind and then a pattern."""
        _, _, pattern = key.partition(" ")
        weights = None if pattern in self.rules.settled else self.rules.weights.get(key)
        return self.chooser.pick(site, key, variants, weights, partners)

    def last_word_said(self, i: int) -> str:
        """Return the last word of a token's English, which for a noun is the head."""
        _, _, word = self.said.get(i, "").rpartition(" ")
        return word

    def countability(self, noun: int) -> str:
        """Return the partner that tells an article whether its noun is a mass noun."""
        return f"mass {is_mass(self.last_word_said(noun))} {self.source.tags[noun]}"

    def partners(self, i: int) -> list[str]:
        """Return all that may sway a word's translation: its syntax, neighbours and clause."""
        source = self.source
        head, role = source.heads[i], source.roles[i]
        found = [
            *source.partners[i],
            f"after {source.word_before(i)}",
            f"before {source.word_after(i)}",
        ]
        found += source.register
        if role == "det":  # an article also heeds what its noun depends on
            found += [f"noun {partner}" for partner in source.partners[head] if "<" in partner]
            found.append(f"noun {source.tags[head]}")
        if role in ("mod", "refl") and source.is_verb(head):
            found += [f"with {source.lemmas[j]}" for j in source.under(head, "pred", "obj", "prt")]
        for j in source.under(i, "pobj"):  # a preposition heeds the kind of its object
            is_time = source.lemmas[j] in source.lexicon.members("time")
            found.append("object time" if is_time else f"object {source.tags[j]}")
            found.append(f"from {source.tags[head].partition('.')[0]} {role}")
        if clause := self._clause_around(i):
            found += self._partners_in_clause(i, clause)
        if place := self.layout.places.get(i):
            found.append(f"place {place}")
        return found

    def _clause_around(self, i: int) -> EnglishClause | None:
        while i != ROOT and not self.source.is_verb(i):
            i = self.source.heads[i]
        return self.clause_of.get(i)

    def _partners_in_clause(self, i: int, clause: EnglishClause) -> list[str]:
        source, found = self.source, []
        may_refer_to_subject = source.roles[i] in ("refl", "mod") or source.tags[i] == "PRON"
        if may_refer_to_subject and clause.subject is not None and clause.subject != i:
            found.append(f"subject {source.words[clause.subject]}")
            if source.is_plural(clause.top):
                found.append("plural")
        if clause.top in self.negated:
            found.append("negated")
        if clause.inverted:
            found.append("asks")
        return found
