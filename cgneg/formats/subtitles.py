"""Subtitles in SubRip, WebVTT or SubStation, and two such files paired by time."""

import html
import io
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.files import decode
from cgneg.formats.bilingual import Segment

NEIGHBOURS = 4  # subtitles before and after its start with which one may share its time
SLACK = 750  # milliseconds by which two files may differ on when a subtitle comes and goes
LONGEST_PAUSE = 3000  # milliseconds within a sentence
LONGEST_SENTENCE = 6  # subtitles
_ENOUGH_TO_JUDGE = 5
_EVENT = re.compile(r"\s*(Dialogue|Comment):")
_KARAOKE_TIME = re.compile(r"<[\d:.]+>")
_DOTS = re.compile(r"^(?:\.\.\.|…)|(?:\.\.\.|…)$")


class Subtitle(NamedTuple):
    """A text, and from when to when it is shown, in milliseconds."""

    start: int
    end: int
    text: str
    line: int


class _TimedStretch(NamedTuple):
    """What each of two files shows during the same time."""

    sources: list[Subtitle]
    targets: list[Subtitle]


def read_subtitles(data: bytes, name: str) -> list[Subtitle]:
    """The subtitles in order of time, each on one line and without its styling."""
    import pysubs2

    text = io.StringIO(decode(data, name).text, newline=None).read()
    try:
        file = pysubs2.SSAFile.from_string(_KARAOKE_TIME.sub("", text))
    except (pysubs2.Pysubs2Error, ValueError, IndexError, KeyError, TypeError, SyntaxError):
        file = None
    if file is None or file.format not in ("srt", "vtt", "ass", "ssa"):
        raise CgnegError(f"{name} is not a valid file of SubRip, WebVTT or SubStation subtitles")
    lines = _event_lines(text, file.format, name)
    subtitles = []
    for event, line in zip(file, lines, strict=False):
        shown = event.plaintext
        if file.format == "vtt":
            shown, _, _ = shown.partition("\n\n")  # pysubs2 adds the notes and names that follow
        if event.is_text and shown.strip():
            words = html.unescape(shown).split()
            subtitles.append(Subtitle(event.start, event.end, " ".join(words), line))
    return sorted(subtitles)


def _event_lines(text: str, kind: str, name: str) -> Iterator[int]:
    """The line on which each subtitle starts, which pysubs2 does not tell."""
    from pysubs2.formats.subrip import SubripFormat
    from pysubs2.formats.webvtt import WebVTTFormat

    time = WebVTTFormat.TIMESTAMP if kind == "vtt" else SubripFormat.TIMESTAMP
    for number, line in enumerate(_KARAOKE_TIME.sub("", text).split("\n"), 1):
        if kind in ("ass", "ssa"):
            if _EVENT.match(line):
                yield number
        elif len(time.findall(line)) == 2:
            yield number
        elif "-->" in line and line.lstrip()[:1].isdigit():
            raise CgnegError(f"{name}, line {number}: these times cannot be read")


def paired_by_time(
    sources: Sequence[Subtitle], targets: Sequence[Subtitle], names: str
) -> list[Segment]:
    """A segment for each stretch of time. A side is empty where its file shows nothing.

    A sentence that runs over several subtitles is one segment, since Dutch and English put a
    negation in different parts of it.
    """
    stretches = _stretches(sources, targets)
    if sources and targets and not _are_in_step(stretches):
        raise CgnegError(f"the times of {names} do not match: bring them in step first")
    sentences: list[_TimedStretch] = []
    for stretch in stretches:
        if sentences and _continues(sentences[-1], stretch):
            sentences[-1].sources.extend(stretch.sources)
            sentences[-1].targets.extend(stretch.targets)
        else:
            sentences.append(stretch)
    return list(map(_segment, sentences))


def _stretches(sources: Sequence[Subtitle], targets: Sequence[Subtitle]) -> list[_TimedStretch]:
    """Group the subtitles that share half of the shorter one's time."""
    import networkx

    graph = networkx.empty_graph(len(sources) + len(targets))
    starts = [target.start for target in targets]
    for index, source in enumerate(sources):
        near = bisect(starts, source.start)
        last = max(bisect(starts, source.end), near)
        for other in range(max(near - NEIGHBOURS, 0), min(last, near + 4 * NEIGHBOURS)):
            if _overlap(source, targets[other]):
                graph.add_edge(index, len(sources) + other)
    stretches = [
        _TimedStretch(
            [sources[node] for node in nodes if node < len(sources)],
            [targets[node - len(sources)] for node in nodes if node >= len(sources)],
        )
        for nodes in map(sorted, networkx.connected_components(graph))
    ]
    return sorted(stretches, key=lambda stretch: min(stretch.sources + stretch.targets))


def _overlap(one: Subtitle, other: Subtitle) -> bool:
    shared = min(one.end, other.end) - max(one.start, other.start)
    return 2 * shared >= min(one.end - one.start, other.end - other.start)


def _are_in_step(stretches: Sequence[_TimedStretch]) -> bool:
    """Whether most stretches start and end together. Files for two cuts of a film do not."""
    with_source = [stretch for stretch in stretches if stretch.sources]
    shared = [stretch for stretch in with_source if stretch.targets]
    if sum(len(stretch.sources) for stretch in with_source) < _ENOUGH_TO_JUDGE:
        return bool(shared)
    # One file may have subtitles for sounds too, so the one with fewer sets the measure.
    fewest = min(len(with_source), sum(1 for stretch in stretches if stretch.targets))
    together = sum(
        abs(sources[0].start - targets[0].start) <= SLACK
        and abs(sources[-1].end - targets[-1].end) <= SLACK
        for sources, targets in shared
    )
    return 2 * together >= fewest


def _continues(earlier: _TimedStretch, later: _TimedStretch) -> bool:
    if not (earlier.sources and earlier.targets) or len(earlier.sources) >= LONGEST_SENTENCE:
        return False
    sides = zip(earlier, later, strict=True)
    return any(_runs_on(before[-1], after[0]) for before, after in sides if after)


def _runs_on(before: Subtitle, after: Subtitle) -> bool:
    """Whether a sentence is unfinished, or what follows starts without a capital."""
    is_open = before.text.endswith(",") or _DOTS.sub("", after.text).lstrip()[:1].islower()
    return is_open and after.start - before.end <= LONGEST_PAUSE


def _segment(stretch: _TimedStretch) -> Segment:
    first = (stretch.targets or stretch.sources)[0]
    minutes, seconds = divmod(first.start // 1000, 60)
    time = f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    source, target = map(_joined, stretch)
    return Segment(f"time {time}", source, target, line=first.line, key=time)


def _joined(subtitles: Sequence[Subtitle]) -> str:
    """Dots that only say that a sentence goes on are left out."""
    text = " ".join(subtitle.text for subtitle in subtitles)
    return re.sub(r"(?:\.\.\.|…) (?:\.\.\.|…)?(?=[a-z])| (?:\.\.\.|…)(?=[a-z])", " ", text)
