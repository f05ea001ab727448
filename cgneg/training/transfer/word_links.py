"""From the aligner's two sets of links to one, in which each English word has at most one owner.

It starts with the links that both directions agree on, and grows them by what the syntax suggests.
"""

from collections.abc import Sequence

from cgneg.formats.pharaoh import Links
from cgneg.transfer.dictionary import OPEN_CLASSES
from cgneg.transfer.draft import Draft

SHORT_WORD = 3  # letters; an English word of no more is likely to be a function word


def tokens_to_align(draft: Draft) -> list[int]:
    """Return the Dutch tokens in English order. A particle is left out: its verb's lemma has it."""
    particles = set(draft.source.particles.values())
    return [i for i in draft.layout.order if i not in particles]


class WordLinks:
    """Which English words each Dutch token owns. `i` is a Dutch token, and `j` an English word.

    The aligner's links are between places in `tokens_to_align` and in `english`.
    """

    def __init__(self, draft: Draft, english: Sequence[str], forward: Links, reverse: Links):
        self.draft, self.source, self.english = draft, draft.source, english
        self.sets = draft.source.sets
        self.tokens = tokens_to_align(draft)
        self.owned: dict[int, list[int]] = {i: [] for i in self.tokens}
        self.free = set(range(len(english)))
        agreed = forward & reverse
        for i, j in self._by_token(agreed):
            self._link(i, j)
        prepositions = {j for j in self.free if self._is_preposition(j)}
        self._fill_gaps()
        self._link_prepositions_by_object(prepositions)
        self._extend_to_neighbours(self._by_token(forward - agreed))
        self._link_lone_content_words(self._by_token(reverse - agreed))
        self._extend_to_prepositions()
        self._link_particles()

    def has_tag(self, i: int, *tags: str) -> bool:
        """Whether a Dutch token's tag starts with one of these."""
        return self.source.tags[i].startswith(tags)

    def words(self, i: int) -> list[str]:
        """Return a token's English words in order, without punctuation and negation words."""
        words = (self.english[j] for j in sorted(self.owned.get(i, ())))
        return [w for w in words if w[0].isalnum() and w.lower() not in self.sets["negators"]]

    def is_available(self, i: int, j: int) -> bool:
        """Whether no Dutch token but this one owns an English word."""
        return j in self.free or j in self.owned[i]

    def hand_over(self, giver: int, taker: int) -> None:
        """Give one token the English words of another, in place of its own."""
        self.owned[taker], self.owned[giver] = self.owned[giver], []

    def _by_token(self, links: Links) -> list[tuple[int, int]]:
        return [(self.tokens[place], j) for place, j in sorted(links)]

    def _link(self, i: int, j: int) -> None:
        if j in self.free:
            self.owned[i].append(j)
            self.free.remove(j)

    def _is_preposition(self, j: int) -> bool:
        return 0 <= j < len(self.english) and self.english[j] in self.sets["prepositions"]

    def _fill_gaps(self) -> None:
        """Link a word to the one English word that stands between its neighbours' English."""
        source, owned, tokens = self.source, self.owned, self.tokens
        for before, i, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if source.is_punctuation(i) or source.is_verb(i):
                continue
            for j in {j + 1 for j in owned[before]} & {j - 1 for j in owned[after]}:
                if not owned[i] and self.has_tag(i, "ADP") == self._is_preposition(j):
                    self._link(i, j)

    def _link_prepositions_by_object(self, prepositions: set[int]) -> None:
        """Link a preposition to one that stands at most two words before its object's English."""
        source, owned = self.source, self.owned
        for i in self.tokens:
            if owned[i] or not source.under(i, "pobj"):
                continue
            start = min((j for k in source.phrase(i) for j in owned.get(k, ())), default=0)
            if start - 1 in prepositions:
                self._link(i, start - 1)
            elif start - 2 in prepositions:
                self._link(i, start - 2)

    def _extend_to_neighbours(self, links: list[tuple[int, int]]) -> None:
        """Accept each link whose English word adjoins what its token owns, rightwards and back."""
        for i, j in [*links, *reversed(links)]:
            if j - 1 in self.owned[i] or j + 1 in self.owned[i]:
                self._link(i, j)

    def _link_lone_content_words(self, links: list[tuple[int, int]]) -> None:
        """Accept a link between a content word that owns nothing and a long English word."""
        for i, j in links:
            is_content_word = self.has_tag(i, *OPEN_CLASSES)
            if is_content_word and not self.owned[i] and len(self.english[j]) > SHORT_WORD:
                self._link(i, j)

    def _extend_to_prepositions(self) -> None:
        """Give a preposition or conjunction the prepositions beside it: *because of*, *as if*."""
        for i in self.tokens:
            if self.owned[i] and self.source.under(i, "pobj", "body"):
                beside = min(self.owned[i]) - 1, max(self.owned[i]) + 1
                for j in filter(self._is_preposition, beside):
                    self._link(i, j)

    def _link_particles(self) -> None:
        """Give each free English particle, such as *up*, to the nearest verb before it."""
        verbs = [i for i in self.tokens if self.has_tag(i, "VERB") and self.owned[i]]
        for j in sorted(self.free):
            if self.english[j] not in self.sets["particles"]:
                continue
            if earlier := [verb for verb in verbs if max(self.owned[verb]) < j]:
                self._link(max(earlier, key=lambda verb: max(self.owned[verb])), j)
