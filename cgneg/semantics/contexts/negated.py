"""How far each negation of a reading is trusted to reach, and which words it singles out."""

from functools import cached_property

from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    contains,
    first_token,
    last_token,
    members,
    single,
    token_range,
    token_set,
)
from cgneg.semantics.contexts import frames
from cgneg.semantics.contexts.frames import Frame, Occurrence
from cgneg.semantics.contexts.noun_lists import (
    NounGroup,
    end_of_modifiers,
    group_around,
    group_at,
    list_from,
    words_of,
)
from cgneg.semantics.contexts.surface import NOUNS, Surface
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold


class Negated:
    def __init__(self, sentence: TaggedSentence, occurrences: dict[int, list[Occurrence]]) -> None:
        self._occurrences = occurrences
        self.surface = Surface(sentence, _cues(sentence, occurrences))
        self._lists = {cue: self._list_after(cue) for cue in members(self.surface.cues)}
        self._reach: dict[TokenSet, TokenSet] = {}

    def determiner_of(self, token: int) -> int | None:
        """The *geen*, *no* or *without* whose list of nouns a token is in."""
        found = (cue for cue, groups in self._lists.items() if contains(words_of(groups), token))
        return next(found, None)

    def names_absence(self, token: int) -> bool:
        """Whether a word says itself that its first part is absent: *koortsvrij*, *pain-free*."""
        word = fold(self.surface.text(token))
        endings = self.surface.sentence.lexicon.members("absent-ending")
        is_compound = any(word.endswith(end) and len(word) >= len(end) + 3 for end in endings)
        return is_compound and not self.surface.is_in("unaffixed", token)

    def reaches(self, frame: Frame, token: int) -> bool:
        """Whether a frame of the term counts for a token inside it."""
        surface, tokens = self.surface, frame.head.tokens
        if not tokens:
            if frame.head.name == "command":
                return surface.same_stretch(surface.roles.index("root"), token)
            return True
        if frame.kind == frames.LOGICAL and "¬" in frame.signs:
            return contains(self._reach_of(tokens), token)
        return surface.same_stretch(first_token(tokens), token) or frame.kind == frames.QUESTION

    def reaches_cue(self, frame: Frame, cue: int) -> bool:
        """The same for another cue. Two *no*s in a list do not cancel each other."""
        if frame.kind == frames.RESTRICTOR or frame.head.tokens & single(cue):
            return False
        is_determiner = bool(self._lists.get(first_token(frame.head.tokens & self.surface.cues)))
        if frame.kind == frames.LOGICAL and is_determiner:
            return self.surface.word_class(cue) == "ADP" and self.reaches(frame, cue)
        return self.reaches(frame, cue)

    def is_focus(self, token: int, path: list[Frame]) -> bool:
        return self.focusing_cue(token, path) is not None

    def focusing_cue(self, token: int, path: list[Frame]) -> int | None:
        return next((cue for cue, focus in self._foci.items() if contains(focus, token)), None)

    @cached_property
    def _foci(self) -> dict[int, TokenSet]:
        """Each cue that sets one phrase against another, with the words of that phrase."""
        surface, found = self.surface, {}
        for cue in members(surface.cues):
            start = cue + 1
            while surface.word_class(start) == "ADP" or surface.is_cue(start):
                start += 1
            group = group_at(surface, start)
            if group and not self._lists[cue] and self._contrasts(cue, group):
                found[cue] = words_of(list_from(surface, group))
        return found

    def _contrasts(self, cue: int, group: NounGroup) -> bool:
        """Whether a cue is that of *X, niet Y* or of *niet Y maar X*."""
        surface = self.surface
        after = end_of_modifiers(surface, group)
        if not surface.same_stretch(cue - 1, cue) or cue == 0 or surface.is_in("turn", cue - 1):
            if surface.is_pause(after):
                return True
        after += 1 if surface.text(after) == "," else 0
        if not (surface.is_in("contrasting", after) and surface.word_class(after) == "CCONJ"):
            return False
        other = after + 2 if surface.is_in("turn", after + 1) else after + 1
        return _kind(surface, other) == _kind(surface, cue + 1) and not self._has_subject(other)

    def _has_subject(self, start: int) -> bool:
        """Whether the phrase at this token is the subject of a clause of its own."""
        surface = self.surface
        first_verb = next((i for i in range(surface.size) if surface.is_finite(i)), surface.size)
        rest = range(start, last_token(surface.stretch(min(start, surface.size - 1))) + 1)
        return first_verb < start and any(surface.is_finite(i) or surface.is_in("turn", i) for i in rest)

    def _list_after(self, cue: int) -> list[NounGroup]:
        surface = self.surface
        is_determiner = surface.roles[cue] == "det" or surface.is_in("negative-determiner", cue)
        if not is_determiner or surface.roles[cue + 1 : cue + 2] == ["flat"]:
            return []
        groups = list_from(surface, group_at(surface, cue + 1))
        if groups and cue > 0 and surface.word_class(cue) == "CCONJ":  # koorts noch hoest
            before = group_around(surface, cue - 1)
            if before and surface.word_class(cue - 1) in NOUNS:
                groups.insert(0, before)
        return groups

    def _reach_of(self, word: TokenSet) -> TokenSet:
        if word not in self._reach:
            self._reach[word] = self._find_reach(word)
        return self._reach[word]

    def _find_reach(self, word: TokenSet) -> TokenSet:
        surface = self.surface
        if not word & surface.cues:  # an affix, which is inside its own word
            return NO_TOKENS
        cue = first_token(word & surface.cues)
        stretch = surface.stretch(cue)
        if cue in self._foci:
            return self._foci[cue]
        groups = self._lists[cue]
        if not groups:
            return stretch & self._clause_reach(cue)
        if surface.is_in("circumstance", cue - 1):
            return words_of(groups)
        if self._contrasts_nouns(groups[-1]):
            return words_of(groups)
        return stretch & self._between_commas(cue, groups[-1].end)

    def _contrasts_nouns(self, group: NounGroup) -> bool:
        """Whether *geen thee* goes on with *maar koffie*, so that its verb is not denied."""
        surface = self.surface
        after = group.end + 1 if surface.text(group.end) == "," else group.end
        if not surface.is_in("contrasting", after):
            return False
        other = after + 2 if surface.is_in("turn", after + 1) else after + 1
        return _kind(surface, other) == "NOUN" and not self._has_subject(other)

    def _between_commas(self, start: int, end: int) -> TokenSet:
        surface = self.surface
        while start > 0 and surface.text(start - 1) != ",":
            start -= 1
        while end < surface.size and surface.text(end) != ",":
            end += 1
        return token_range(start, end)

    def _clause_reach(self, cue: int) -> TokenSet:
        """Past a comma, *niet* reaches only its own verbs, a clause under them, or a list."""
        surface = self.surface
        reach = self._between_commas(cue, cue)
        later = range(last_token(reach) + 1, surface.size)
        if any(surface.is_in("disjunction", i) for i in later):
            reach |= token_set(later)
        has_predicate = any(surface.word_class(i) in ("VERB", "ADJ") for i in members(reach))
        if not has_predicate or surface.text(first_token(reach) - 1) == "," and surface._closes_aside(first_token(reach) - 1):
            return token_range(0, surface.size)
        host = surface.heads[cue]
        for verb in surface.verb_group(host) if host >= 0 else ():
            for complement in surface.dependents(verb, "comp", "vc"):
                reach |= surface.subtree(complement)
        return reach


def _kind(surface: Surface, index: int) -> str:
    """The class of the phrase that a word begins."""
    word_class = surface.word_class(index)
    return "NOUN" if word_class in NOUNS or word_class in ("DET", "PRON") else word_class


def _cues(sentence: TaggedSentence, occurrences: dict[int, list[Occurrence]]) -> TokenSet:
    """The words that negate in this reading, affixed words aside."""
    from cgneg.lexicon.cues import negates

    return token_set(
        index
        for index, leaf in enumerate(sentence.tree.leaves)
        if leaf and leaf.entry.pinned and not leaf.entry.affix and index in occurrences
        if negates(leaf.entry)
    )
