"""How much a derivation shows of each step."""

import re
from typing import NamedTuple


class DerivationView(NamedTuple):
    """What a reader has asked to see."""

    terms: bool = False  # the term of each word and phrase
    labels: bool = True  # grammatical relations, such as <su>
    features: bool = True  # with the $ that says how they and arguments are passed on

    def category(self, category: object) -> str:
        """A category or formula as text, without what is turned off."""
        text = str(category)
        if not self.labels:
            text = re.sub(r"<\w+>", "", text)
        return text if self.features else re.sub(r"\[[^\]]*\]|\$", "", text)


USUAL = DerivationView()
