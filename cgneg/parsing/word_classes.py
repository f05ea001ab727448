"""What the search needs to know of the tagger's word classes, as a lexicon's sets say."""

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import Category
from cgneg.parsing import costs
from cgneg.parsing.defaults import members_or_default

NOUN, VERB, PLURAL = "NOUN", "VERB", ".pl"  # as training names them in every language


class WordClasses:
    """A tag is in a set if it starts with one of the members: `VERB.pres.pl` with `VERB.pres`."""

    def __init__(self, lexicon: Lexicon, tags: list[str]) -> None:
        def tags_in(name: str) -> frozenset[str]:
            members = tuple(members_or_default(lexicon, name))  # these are folded
            return frozenset(tag for tag in tags if tag.lower().startswith(members))

        self._tags = tags
        self.finite, self._nonverbal = tags_in("finite-tag"), tags_in("nonverbal-tag")
        self._coordinators = tags_in("coordinator-tag")
        self._no_nouns = self.finite | tags_in("no-noun-tag")
        self._suited = {
            "s": self.finite,
            "vp": {tag for tag in tags if tag.startswith(VERB)} - self.finite,
            "n": {tag for tag in tags if tag.startswith(NOUN)},
        }

    def agreement(self, tag: str) -> int:
        """The part that a word of this class plays in the cost of disagreement."""
        if tag in self.finite:
            return costs.PLURAL if tag.endswith(PLURAL) else costs.SINGULAR
        return costs.COORDINATOR if tag in self._coordinators else costs.OTHER

    def unsuited(self, category: Category) -> frozenset[str]:
        """The tags that a word with this category cannot have: a noun is no finite verb."""
        if category.modifies:
            return frozenset()
        unsuited = {"s": self._nonverbal, "vp": self._nonverbal, "n": self._no_nouns}
        return unsuited.get(category.atom.name, frozenset())

    def best_suited(self, category: Category, scores: list[float]) -> str:
        """The likeliest tag for a verb or a noun with this category. `scores` are by tag."""
        suited = self._suited[category.atom.name]

        def merit(i: int) -> tuple[bool, float]:
            return self._tags[i] in suited, scores[i]

        return self._tags[max(range(len(self._tags)), key=merit)]
