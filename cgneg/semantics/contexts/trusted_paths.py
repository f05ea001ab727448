"""The paths of a reading, without the frames that a poor parse may have put on them.

In *No fever, abdomen soft* the term may have *soft* under *no*. The comma shows that it is not.
"""

from itertools import compress, count, filterfalse

from cgneg.logic.terms import E, Term
from cgneg.logic.token_sets import TokenSet, contains, first_token, members, union
from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.contexts import frames
from cgneg.semantics.contexts.cue_reach import CueReach, cue_reaches
from cgneg.semantics.contexts.frames import Frame
from cgneg.semantics.contexts.surface import Surface

MOST_PLACES = 16  # of one word in a reading; a long list may copy its verb far more often

_NOUN_PHRASES = (frames.DEFINITE, frames.RESTRICTOR)

Descent = list[Frame]  # a path, outermost first


class TrustedPaths:
    def __init__(self, surface: Surface, reading: Term) -> None:
        self._surface, self._places = surface, frames.occurrences(reading)
        self._reaches = cue_reaches(surface)

    def to_word(self, token: int) -> list[Descent]:
        """The way down to each place that a token has in the term."""
        return [
            [frame for frame in reversed(place.path) if self._counts(frame, token)]
            for place in self._places.get(token, [])[:MOST_PLACES]
        ]

    def deniable(self, denying: TokenSet) -> set[int]:
        """The tokens that a cue picks out, or that a cue or a `denying` word stands over.

        What is in a noun phrase under such a word is left out: the term does not deny it.
        """
        found = set(members(union([reach.targets for reach in self._reaches.values()])))
        denying, stretches = denying | self._surface.cues, self._surface.stretches
        for token, places in self._places.items():
            for place in places[:MOST_PLACES]:
                if _is_reached(place.path, denying, stretches[token]):
                    found.add(token)
        verbs = compress(count(), map("VERB".__eq__, self._surface.classes))
        return found.union(filterfalse(self._places.__contains__, verbs))

    def to_cue(self, cue: int) -> Descent:
        """The way down to a negation word, without the frames that it makes itself."""
        return [frame for frame in reversed(self._first_path(cue)) if self._is_over(frame, cue)]

    def to_verb_of(self, cue: int) -> Descent:
        """The way down to the verb whose subject or object a *geen* begins, if there is one."""
        heads, roles = self._surface.heads, self._surface.roles
        noun = heads[cue]
        if noun == ROOT or roles[cue] != "det" or roles[noun] not in ("su", "obj"):
            return []
        return [f for f in reversed(self._first_path(heads[noun])) if self._counts(f, cue)]

    def inside(self, clause: TokenSet, word: int, descent: Descent) -> Descent:
        """The rest of a descent, from the first frame that belongs to the clause of a word."""
        hosts = (word, first_token(clause) - 1)  # denied, and reports, in denied reports that …
        places = [place for host in hosts for place in self._places.get(host, ())]
        outer = {frame.number for place in places for frame in place.path}
        for depth, frame in enumerate(descent):
            maker = frame.head.tokens
            is_inner = not maker & ~clause if maker else frame.kind == frames.RESTRICTOR
            if is_inner and frame.number not in outer:
                return descent[depth:]
        return []

    def cue_that_picks(self, token: int) -> int | None:
        """The negation word that picks out a token: *geen* for *koorts* in *geen koorts*."""
        for cue, reach in self._reaches.items():
            if contains(reach.targets, token):
                return cue
        return None

    def is_individual(self, token: int) -> bool:
        """Whether the term has a token as the name of an individual."""
        places = self._places.get(token)
        return places is not None and places[0].constant.type == E

    def is_one_alternative(self, token: int) -> bool:
        """Whether a word stands on only one side of an *or*."""
        is_copied = len(self._places.get(token, ())) > 1
        return not is_copied and frames.ALTERNATIVE in [f.kind for f in self._first_path(token)]

    def _counts(self, frame: Frame, token: int) -> bool:
        """Whether a frame counts for a token inside it: its word must be able to reach that far."""
        maker = frame.head.tokens
        if frame.kind == frames.LOGICAL and "¬" in frame.signs:
            reach = self._reach_of(frame)
            return reach is not None and contains(reach.reach, token)  # an affix has none
        if not maker:
            return frame.head.name != "command" or contains(self._surface.commanded, token)
        is_question = frame.kind == frames.QUESTION
        return is_question or first_token(maker) in self._surface.stretches[token]

    def _is_over(self, frame: Frame, cue: int) -> bool:
        """Whether a frame counts for a cue. Two *no*s in a list do not cancel each other."""
        is_own = frame.kind == frames.LOGICAL and contains(frame.head.tokens, cue)
        if is_own or frame.kind == frames.RESTRICTOR:
            return False
        if self._reaches[cue].is_of_note and frame.kind in (frames.OPERAND, frames.ASIDE):
            return False  # such a remark has no verb, whatever the parse made of its first word
        other = self._reach_of(frame)
        if other and other.is_determiner and self._surface.classes[cue] != "ADP":
            return False
        return self._counts(frame, cue)

    def _reach_of(self, frame: Frame) -> CueReach | None:
        return self._reaches.get(first_token(frame.head.tokens & self._surface.cues))

    def _first_path(self, token: int) -> frames.Path:
        places = self._places.get(token)
        return places[0].path if places else ()


def _is_reached(path: frames.Path, denying: TokenSet, stretch: range) -> bool:
    """Whether a path leaves a denying word's frame before any noun phrase of this stretch."""
    for frame in path:
        maker = frame.head.tokens
        if frame.kind in _NOUN_PHRASES and (not maker or first_token(maker) in stretch):
            return False
        if maker & denying:
            return True
    return False
