"""How much a derivation shows of each step."""

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple


class DerivationView(NamedTuple):
    """What a reader has asked to see."""

    terms: bool = False  # the term of each word and phrase
    labels: bool = True  # grammatical relations, such as <su>
    features: bool = True  # with the $ that says how they and arguments are passed on

    def category(self, category: Hashable) -> str:
        """A category or formula as text, without what is turned off."""
        return _shown(category, self.labels, self.features)


@lru_cache(1 << 13)
def _shown(category: Hashable, labels: bool, features: bool) -> str:
    text = str(category)
    if not labels:
        text = re.sub(r"<\w+>", "", text)
    return text if features else re.sub(r"\[[^\]]*\]|\$", "", text)


USUAL = DerivationView()
