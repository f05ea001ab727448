"""The licensors that have a word in their logical scope, in one reading."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cgneg import cache
from cgneg.lexicon.entries import CLASSES, NONVERIDICAL, Declared
from cgneg.logic.terms import AND, Const, E, T, Term, constants_in, subterms, unfold
from cgneg.logic.token_sets import TokenSet, contains, first_token, members, single, token_set
from cgneg.resources import PACKAGE
from cgneg.semantics.contexts import frames
from cgneg.semantics.contexts.frames import Frame, Path, is_interrogative
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.tokens import Token

NEG_RAISING, DISTANT = "neg-raising", "distant"
_RANGES = frames.CLAUSE, frames.RESTRICTOR, frames.DEFINITE  # a declared licensor holds in one
_PAST_UNIVERSALS = (frames.QUESTION, "conditional")  # a universal does not get in their way


class Licensor(NamedTuple):
    tokens: tuple[Token, ...]
    kind: str  # one of cgneg.lexicon.entries.KINDS
    negativity: str  # Zwarts's class: one of cgneg.lexicon.entries.CLASSES
    through: str = ""  # NEG_RAISING or DISTANT, if it stands in a higher clause

    def __str__(self) -> str:
        return " ".join(token.text for token in self.tokens)


class LicensorOver(NamedTuple):
    """A licensor over a word, and what keeps it from the word, if anything."""

    licensor: Licensor
    obstacle: str


class _Trigger(NamedTuple):
    """A licensor where it stands, before it is known how it reaches a word."""

    tokens: TokenSet
    kind: str
    negativity: str
    path: Path = ()  # of a declared licensor, which may stand deep inside its range
    takes_complement: bool = False  # a clause inside its range is its own complement


@lru_cache(1024)
def _class_of(context: Term) -> str:
    """Zwarts's class of a logical word's context, or "" if it has none.

    A language has few such contexts, and sympy takes longer to import than hundreds of sentences
    take to parse. So its answers are kept in the user's cache.
    """
    key = cache.digest([PACKAGE / "semantics" / "algebra.py"], "negativity", context)
    found: str | None = cache.load(key)
    if found is None:
        from cgneg.semantics.algebra import negativity

        found = negativity(context)
        cache.store(key, found)
    return found


def may_license(sentence: TaggedSentence) -> bool:
    """Whether anything in the sentence could be a licensor. This is quick, and needs no walk."""
    constants = (x for x in constants_in(sentence.term) if x.type != E)
    if any(constant.name in ("¬", "∀") or is_interrogative(constant) for constant in constants):
        return True
    return bool(sentence.declared) or any(token.text == "?" for token in sentence.tokens)


class Licensing:
    """The licensors of one reading, and the words that each stands over."""

    def __init__(self, sentence: TaggedSentence, reading: Term) -> None:
        self.sentence = sentence
        self.occurrences = frames.occurrences(reading)
        self._triggers: dict[int, _Trigger | None] = {}  # by the number of their frame
        self._declared: dict[int, list[_Trigger]] = defaultdict(list)  # by that of their range
        for tokens, entry in sentence.declared:
            self._place(tokens, entry)
        # The final stop decides what word order leaves open, unless a comma may set off a part.
        texts = [token.text for token in sentence.tokens]
        is_one_part = "," not in texts
        self._question_mark = token_set(t.number for t in sentence.tokens[-2:] if t.text == "?")
        self._is_statement = is_one_part and texts[-1:] == ["."]
        self._asks_by_mark_alone = is_one_part and self._question_mark and not _asks(reading)

    def over(self, run: TokenSet) -> list[list[LicensorOver]]:
        """For each place where these tokens stand in the term: its licensors, nearest first."""
        found = []
        for token in members(run):
            places = self.occurrences.get(token, [])
            binders = [place for place in places if place.constant.name == "∃"]
            for path in [place.path for place in binders or places]:
                under_itself = any(f.kind == frames.LOGICAL and f.head.tokens & run for f in path)
                if not under_itself:
                    found.append(list(self._climb(token, run, path)))
        return found

    def _place(self, tokens: TokenSet, entry: Declared) -> None:
        """Note a declared licensor at the frame in which it holds."""
        places = [place for token in members(tokens) for place in self.occurrences.get(token, ())]
        if not places or entry.range == "subordinate":
            return
        # Not maar as a conjunction, wie as a question word, or niet veel, whose term is logical.
        constants = [place.constant for place in places]
        if any(c.type == AND.type or c.name == "¬" or is_interrogative(c) for c in constants):
            return
        path, is_phrase = places[0].path, entry.range == "phrase"
        begun_earlier = {
            frame.number
            for token in range(first_token(tokens))
            for place in self.occurrences.get(token, ())
            for frame in place.path
        }
        for passed, frame in enumerate(frame for frame in path if frame.kind in _RANGES):
            # Weinig leaves its own noun phrase, but not that of de man met weinig geld.
            is_host_phrase = passed > 0 and frame.number in begun_earlier
            if frame.kind == frames.CLAUSE or is_phrase or is_host_phrase:
                trigger = _Trigger(tokens, entry.kind, entry.negativity, path, is_phrase)
                self._declared[frame.number].append(trigger)
                return

    def _climb(self, token: int, run: TokenSet, path: Path) -> Iterator[LicensorOver]:
        """The licensors on the way from a token up to the top of the term."""
        is_verb = contains(self.sentence.verbs, token)
        between: list[Frame] = []
        for frame in path:
            for declared in self._declared.get(frame.number, ()):
                follows = token > first_token(declared.tokens)
                is_in_range = follows or (is_verb and not declared.takes_complement)
                if is_in_range and not declared.tokens & run:
                    yield self._across(declared, between)
            if trigger := self._trigger(frame):
                yield self._across(trigger, between)
            is_own_article = frame.kind == frames.DEFINITE and frame.head.tokens & run
            if not is_own_article:
                between.append(frame)
        if self._asks_by_mark_alone:
            yield self._across(
                _Trigger(self._question_mark, frames.QUESTION, NONVERIDICAL), between
            )

    def _trigger(self, frame: Frame) -> _Trigger | None:
        """The licensor that a frame is, if it is one."""
        if frame.number not in self._triggers:
            self._triggers[frame.number] = self._find_trigger(frame)
        return self._triggers[frame.number]

    def _find_trigger(self, frame: Frame) -> _Trigger | None:
        tokens = frame.head.tokens
        if frame.kind == frames.QUESTION and (tokens or not self._is_statement):
            shown = tokens or self._question_mark or single(0)
            return _Trigger(shown, frames.QUESTION, NONVERIDICAL)
        if frame.kind == frames.SUBORDINATE:
            for own, entry in self.sentence.declared:
                if own & tokens and entry.range != "clause":
                    return _Trigger(own, entry.kind, entry.negativity)
        return self._logical_trigger(frame) if frame.kind == frames.LOGICAL else None

    def _logical_trigger(self, frame: Frame) -> _Trigger | None:
        """A logical word's class is computed; a declared one holds only where that is weaker."""
        computed = _class_of(frame.context)
        if not computed:
            return None
        for own, entry in self.sentence.declared:
            is_weaker = CLASSES.index(entry.negativity) < CLASSES.index(computed)
            if own & frame.head.tokens and is_weaker:
                return _Trigger(own, entry.kind, entry.negativity)
        kind = "negation" if _has_sign(frame, "¬") else "universal"
        return _Trigger(frame.head.tokens, kind, computed)

    def _across(self, trigger: _Trigger, between: list[Frame]) -> LicensorOver:
        """How a licensor reaches a word across the frames between them, innermost first."""
        holders = [frame.head for frame in trigger.path if frame.kind == frames.LOGICAL]
        crossed = [f for f in between if f not in trigger.path and f.head not in holders]
        tokens = tuple(self.sentence.tokens[i] for i in members(trigger.tokens))
        through = self._through(trigger, crossed)
        licensor = Licensor(tokens, trigger.kind, trigger.negativity, through)
        for frame in crossed:
            if obstacle := self._obstacle(trigger, frame):
                return LicensorOver(licensor, f"{obstacle} stands between it and {licensor}")
        return LicensorOver(licensor, "")

    def _through(self, trigger: _Trigger, crossed: list[Frame]) -> str:
        """NEG_RAISING if only such verbs are crossed, DISTANT if another is, and else ""."""
        listed = self.sentence.lexicon.members
        verbs = {f.head.name for f in crossed if _is_others_complement(f, trigger)}
        verbs -= listed("factive")  # those are obstacles
        if trigger.takes_complement or not verbs:
            return ""
        return NEG_RAISING if verbs <= listed(NEG_RAISING) else DISTANT

    def _obstacle(self, trigger: _Trigger, frame: Frame) -> str:
        """What to call a frame that keeps a licensor from the words inside it; "" for others."""
        head = frame.head
        if frame.kind == frames.DEFINITE:
            return "a definite description"
        if frame.kind == frames.SUBORDINATE:
            return "the edge of an adverbial clause"
        if _is_others_complement(frame, trigger):
            is_factive = head.name in self.sentence.lexicon.members("factive")
            return f"the factive {self.sentence.words(head.tokens)}" if is_factive else ""
        if frame.kind == frames.LOGICAL and _has_sign(frame, "∀") and not self._trigger(frame):
            # A declared licensor has no place in the term, so word order says what is under it.
            is_under = not trigger.path or first_token(head.tokens) > first_token(trigger.tokens)
            if is_under and trigger.kind not in _PAST_UNIVERSALS:
                return f"the universal {self.sentence.words(head.tokens)}"
        return ""


def _is_others_complement(frame: Frame, trigger: _Trigger) -> bool:
    return frame.kind == frames.COMPLEMENT and not frame.head.tokens & trigger.tokens


def _has_sign(frame: Frame, sign: str) -> bool:
    """Whether the logic of a frame's word has this sign anywhere."""
    return any(isinstance(part, Const) and part.name == sign for part in subterms(frame.outline))


def _asks(reading: Term) -> bool:
    """Whether the term has a direct question."""
    for part in subterms(reading):
        if isinstance(part, Const) and is_interrogative(part):
            _, result = unfold(part.type)
            if result == T:
                return True
    return False
