"""The name of a word's constant. That is its lemma, unless its form means more than that."""

import re

from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.derivations import Leaf
from cgneg.text.spelling import fold

_DEGREES = frozenset({"ADJ.cmp", "ADJ.sup", "ADV.cmp", "ADV.sup"})
_ORDINALS = frozenset({"ADJ.ord", "ADV.ord", "NUM.ord"})
_PARTICIPLES = frozenset({"VERB.part", "VERB.ger"})
_GENITIVE = re.compile(r"['’]?s$")
_DOUBLED = re.compile(r"([^aeiou])\1$")
NAME = "PROPN"


class ConstantNames:
    """Names the constants of one language."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._own_forms = lexicon.members("own-constant")
        self._ending = min(lexicon.members("adjective-ending"), default="")

    def of_word(self, leaf: Leaf, form: str) -> str:
        """*Groter* is not groot, *eerste* not een, and *gebroken* before a noun not breken."""
        tag = leaf.tag
        is_adjectival = tag in _PARTICIPLES and leaf.category.atom.name in ("ap", "adv")
        is_inflected = is_adjectival or tag in _DEGREES
        if tag == NAME and leaf.category.right:
            return _GENITIVE.sub("", form)
        if not (is_inflected or tag in _ORDINALS or form.lower() in self._own_forms):
            return leaf.lemma
        if is_adjectival and leaf.entry.affix and not leaf.category.atom.has("pred"):  # onbetaald
            before, after = leaf.entry.affix
            return self._uninflected(fold(form)[before : len(form) - after])
        if leaf.entry.term or leaf.entry.lemma:
            return leaf.lemma
        return self._uninflected(fold(form)) if is_inflected else fold(form)

    def of_part(self, leaf: Leaf, form: str) -> str:
        """A word of a name or a fixed phrase stays as it is: onder_andere, meer_dan."""
        is_settled = leaf.tag == NAME or len(leaf.entry.words) > 1
        return leaf.lemma if is_settled else fold(form)

    def _uninflected(self, form: str) -> str:
        """*Grotere* is groter, and *besmette* is besmet."""
        if self._ending and form.endswith(self._ending):
            return _DOUBLED.sub(r"\1", form.removesuffix(self._ending))
        return form
