"""The licensors that have a word in their logical scope, in one reading."""

from collections.abc import Iterator
from typing import NamedTuple

from cgneg.lexicon.entries import CLASSES, NONVERIDICAL, Declared
from cgneg.logic.terms import AND, Const, E, Term, subterms
from cgneg.logic.token_sets import members
from cgneg.semantics import contexts
from cgneg.semantics.contexts import Frame, Path
from cgneg.semantics.scope.storage import position_of
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.tokens import Token

NEG_RAISING, DISTANT = "neg-raising", "distant"
_BOUNDS = contexts.CLAUSE, contexts.RESTRICTOR, contexts.DEFINITE
_UNDISTURBED = (contexts.QUESTION, "conditional")  # a universal does not get in their way


class Licensor(NamedTuple):
    tokens: tuple[Token, ...]
    kind: str  # one of cgneg.lexicon.entries.KINDS
    negativity: str  # Zwarts's class: one of cgneg.lexicon.entries.CLASSES
    through: str = ""  # NEG_RAISING or DISTANT, if it stands in a higher clause

    def __str__(self) -> str:
        return " ".join(token.text for token in self.tokens)


class Over(NamedTuple):
    """A licensor over a word, and what keeps it from the word, if anything."""

    licensor: Licensor
    obstacle: str


class _Source(NamedTuple):
    tokens: int
    kind: str
    negativity: str
    around: Path = ()  # of a declared licensor, which may stand deep inside its range
    governs: bool = False  # a clause inside its range is its own complement


def may_license(sentence: TaggedSentence) -> bool:
    for part in subterms(sentence.term):
        if isinstance(part, Const) and (part.name in "¬∀" or (part.type != E and _asks(part))):
            return True
    return bool(sentence.declared) or any(t.text == "?" for t in sentence.tokens)


def _asks(constant: Const) -> bool:
    return contexts.kind_of(constant) == contexts.QUESTION


def _has(term: Term, name: str) -> bool:
    return any(isinstance(part, Const) and part.name == name for part in subterms(term))


class Scopes:
    def __init__(self, sentence: TaggedSentence, reading: Term) -> None:
        self.sentence, self.paths = sentence, contexts.paths(reading)
        self.placed: dict[int, list[_Source]] = {}  # by the number of the frame that is their range
        self._sources: dict[int, _Source | None] = {}
        for tokens, entry in sentence.declared:
            for frame, path in self._ranges(tokens, entry):
                source = _Source(
                    tokens, entry.kind, entry.negativity, path, entry.range == "phrase"
                )
                self.placed.setdefault(frame.number, []).append(source)
        # The stop decides what word order leaves open, unless a comma may set off a part.
        texts = [token.text for token in sentence.tokens]
        self.mark = sum(1 << t.number for t in sentence.tokens[-2:] if t.text == "?")
        self.states = texts[-1:] == ["."] and "," not in texts
        self.asks = (
            self.mark
            and "," not in texts
            and not any(
                isinstance(part, Const) and _asks(part) and part.type[1] == "t"
                for part in subterms(reading)
            )
        )

    def over(self, run: int) -> list[list[Over]]:
        """For each place where these tokens stand in the term: its licensors, nearest first."""
        found = []
        for token in members(run):
            own = self.paths.get(token, [])
            for _, path in [pair for pair in own if pair[0].name == "∃"] or own:
                if not any(f.head.tokens & run and f.kind == contexts.LOGICAL for f in path):
                    found.append(list(self._climb(token, run, path)))
        return found

    def _ranges(self, tokens: int, entry: Declared) -> Iterator[tuple[Frame, Path]]:
        heads = [pair for token in members(tokens) for pair in self.paths.get(token, ())]
        # Not maar as a conjunction, wie as a question word, or niet veel, whose term is logical.
        is_other = any(x.type == AND.type or x.name == "¬" or _asks(x) for x, _ in heads)
        if is_other or not heads or entry.range == "subordinate":
            return
        path, first = heads[0][1], position_of(tokens) - 1
        earlier = {f for i in range(first) for _, its in self.paths.get(i, ()) for f in its}
        bounds = (frame for frame in path if frame.kind in _BOUNDS)
        for passed, frame in enumerate(bounds):
            # Weinig leaves its own noun phrase, but not de man met weinig geld.
            if (
                frame.kind == contexts.CLAUSE
                or entry.range == "phrase"
                or (passed and frame in earlier)
            ):
                yield frame, path
                return

    def _climb(self, token: int, own: int, path: Path) -> Iterator[Over]:
        is_verb = self.sentence.verbs >> token & 1
        between: list[Frame] = []
        for frame in path:
            for source in self.placed.get(frame.number, ()):
                follows = token >= position_of(source.tokens) or (is_verb and not source.governs)
                if follows and not source.tokens & own:
                    yield self._across(source, between)
            if frame.number not in self._sources:
                self._sources[frame.number] = self._source(frame)
            if found := self._sources[frame.number]:
                yield self._across(found, between)
            between += [frame] * (not frame.head.tokens & own or frame.kind != contexts.DEFINITE)
        if self.asks:
            yield self._across(_Source(self.mark, contexts.QUESTION, NONVERIDICAL), between)

    def _source(self, frame: Frame) -> _Source | None:
        """A logical word's class is computed; a declared one holds only where that is weaker."""
        tokens = frame.head.tokens
        declared = [(bits, entry) for bits, entry in self.sentence.declared if bits & tokens]
        if frame.kind == contexts.QUESTION and (tokens or not self.states):
            return _Source(tokens or self.mark or 1, contexts.QUESTION, NONVERIDICAL)
        if frame.kind == contexts.SUBORDINATE:
            own = ((bits, x) for bits, x in declared if x.range != "clause")
            return next((_Source(bits, x.kind, x.negativity) for bits, x in own), None)
        if frame.kind != contexts.LOGICAL:
            return None
        from cgneg.semantics.algebra import negativity

        if not (computed := negativity(frame.context)):
            return None
        weaker = (
            _Source(bits, x.kind, x.negativity)
            for bits, x in declared
            if CLASSES.index(x.negativity) < CLASSES.index(computed)
        )
        kind = "negation" if _has(frame.context, "¬") else "universal"
        return next(weaker, _Source(tokens, kind, computed))

    def _across(self, source: _Source, between: list[Frame]) -> Over:
        listed, through, obstacles = self.sentence.lexicon.members, "", []
        holders = [frame.head for frame in source.around if frame.kind == contexts.LOGICAL]
        for frame in (f for f in between if f not in source.around and f.head not in holders):
            head, words = frame.head, self.sentence.words(frame.head.tokens)
            if frame.kind == contexts.LOGICAL and _has(frame.context, "∀"):
                is_later = position_of(head.tokens) > position_of(source.tokens) * bool(
                    source.around
                )
                if is_later and source.kind not in _UNDISTURBED and not self._source(frame):
                    obstacles.append(f"the universal {words}")
            elif frame.kind == contexts.DEFINITE:
                obstacles.append("a definite description")
            elif frame.kind == contexts.SUBORDINATE:
                obstacles.append("the edge of an adverbial clause")
            elif frame.kind == contexts.COMPLEMENT and not head.tokens & source.tokens:
                if head.name in listed("factive"):
                    obstacles.append(f"the factive {words}")
                elif through != DISTANT and not source.governs:
                    through = NEG_RAISING if head.name in listed(NEG_RAISING) else DISTANT
        tokens = tuple([self.sentence.tokens[i] for i in members(source.tokens)])
        licensor = Licensor(tokens, source.kind, source.negativity, through)
        return Over(
            licensor, "".join(f"{x} stands between it and {licensor}" for x in obstacles[:1])
        )
