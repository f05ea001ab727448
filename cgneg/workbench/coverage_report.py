"""The figures of `coverage`, as values, as a JSON record and as a report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from textwrap import shorten, wrap
from typing import Any, NamedTuple

from cgneg.display.styled_lines import printable

WIDTH = 80
WIDEST_WORD = 24  # a longer spoiler does not widen its column
NO_BREAK_SPACE = "\xa0"


class Spoiler(NamedTuple):
    """A word that is blamed for sentences without a full parse."""

    word: str
    spoiled: int  # sentences
    seen: int
    example: str


class _Share(NamedTuple):
    name: str
    part: int
    whole: int
    unit: str

    @property
    def value(self) -> float | None:
        return self.part / self.whole if self.whole else None


@dataclass(frozen=True)
class Coverage:
    """How much of a text a lexicon covers. docs/testing.md defines each count."""

    sentences: int
    parsed: int
    refused: int
    known: int
    guessed: int
    unknown: int
    cues: int
    handled: int
    functors: dict[str, int]  # how often each negation functor is used
    spoilers: tuple[Spoiler, ...]  # the worst first
    caught: int = 0  # sentences whose full parse needs a catch-all

    @property
    def words(self) -> int:
        return self.known + self.guessed + self.unknown

    @property
    def unused(self) -> list[str]:
        """The negation functors that the text never uses."""
        return [name for name, count in self.functors.items() if not count]

    @property
    def shares(self) -> dict[str, float | None]:
        """Each figure of the report by its name, as a share; None where nothing was counted."""
        return {share.name: share.value for share in self._shares()}

    def _shares(self) -> list[_Share]:
        return [
            _Share("full", self.parsed, self.sentences, "sentences"),
            _Share("known", self.known, self.words, "words"),
            _Share("guessed", self.guessed, self.words, "words"),
            _Share("unknown", self.unknown, self.words, "words"),
            _Share("handled", self.handled, self.cues, "negation cues"),
            _Share("caught", self.caught, self.sentences, "sentences need a catch-all"),
        ]

    def shortfalls(self, floors: Mapping[str, float]) -> list[str]:
        """A message for each share below its floor. A text without sentences reaches no floor."""
        if not self.sentences and any(floors.values()):
            return ["the text has no sentences"]
        shares = self.shares
        return [
            f"{name} is {share:.2%}, below the minimum of {floor:.2%}"
            for name, floor in floors.items()
            if (share := shares[name]) is not None and share < floor
        ]

    def record(self, top: int = 10) -> dict[str, Any]:
        """The figures as `--format json` gives them, with the `top` worst spoilers."""
        wholes = {"sentences": self.sentences, "words": self.words, "cues": self.cues}
        parts = {share.name: share.part for share in self._shares()}
        return {
            **self.shares,
            "counts": {**wholes, **parts, "refused": self.refused},
            "functors": self.functors,
            "unused": self.unused,
            "spoilers": [spoiler._asdict() for spoiler in self.spoilers[:top]],
        }

    def report(self, top: int = 10) -> str:
        """The figures as text, with the `top` worst spoilers."""
        lines = [*self._share_lines(), *self._unused_lines(), *self._spoiler_lines(top)]
        return "".join(printable(line) + "\n" for line in lines)

    def __str__(self) -> str:
        return self.report()

    def _share_lines(self) -> Iterator[str]:
        for share in self._shares():
            percentage = "-" if share.value is None else f"{share.value:.1%}"
            yield f"{share.name:8}{percentage:>7}  {share.part:,} of {share.whole:,} {share.unit}"
        if self.refused:
            yield f"{'refused':8}{self.refused:7,}  sentences are past a limit"

    def _unused_lines(self) -> Iterator[str]:
        if not self.unused:
            return
        yield ""
        yield f"Negation functors never used ({len(self.unused)} of {len(self.functors)}):"
        names = ", ".join(name.replace(" ", NO_BREAK_SPACE) for name in self.unused)
        yield from wrap(
            names, WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
        )

    def _spoiler_lines(self, top: int) -> Iterator[str]:
        shown = self.spoilers[:top]
        if not shown:
            return
        longest = min(max(len(spoiler.word) for spoiler in shown), WIDEST_WORD)
        width = max(longest, len("word"))
        room = WIDTH - len("  spoiled   seen      ") - longest
        yield ""
        yield "Words that spoil a parse:"
        yield f"  spoiled   seen  {'word':{width}}  example"
        for word, spoiled, seen, example in shown:
            sample = shorten(example, room, placeholder=" …")
            yield f"  {spoiled:7,} {seen:6,}  {word:{width}}  {sample}"
