"""`fill`: a PO or XLIFF file with English in its empty targets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError, UsageError
from cgneg.files import file_named, name_of, read_bytes
from cgneg.formats import documents
from cgneg.formats.bilingual import CHECK_SIGNATURE, Document, Segment
from cgneg.formats.inline import InlineCode, Pieces
from cgneg.grammar import PathName
from cgneg.parser import Parser
from cgneg.translation.check.checking import checker_for
from cgneg.translation.direction import ENGLISH, Language, parser_for, source_language
from cgneg.translation.engines.settings import ORIGINAL, Engine
from cgneg.translation.filling import tag_placing
from cgneg.translation.filling.passages import Passage, UnfillableError, cut
from cgneg.translation.filling.text_codes import split_access_key, with_access_key
from cgneg.translation.gate.finding_notes import notes_on
from cgneg.translation.hints.messages import plain
from cgneg.translation.runners import Jobs, runner_for
from cgneg.translation.translating import Translation, translate

MAX_CODES = 200  # in one message
Translate = Callable[[list[str]], Iterator[Translation]]


class FillNote(NamedTuple):
    """What was written as a note on one unit. `line` is that of its target, in the new file."""

    line: int
    text: str


class FilledFile(NamedTuple):
    """A catalogue that has been translated."""

    data: bytes  # the whole file, in its own encoding
    filled: int  # targets
    left_empty: int
    failures: int  # targets on which the external translator failed
    notes: Sequence[FillNote]


class _Message(NamedTuple):
    """A source that has been cut into passages."""

    parts: Sequence[Passage | str | InlineCode]
    access_key: str

    @property
    def passages(self) -> list[Passage]:
        return [part for part in self.parts if isinstance(part, Passage)]


class _English(NamedTuple):
    """Of one passage. The text is empty if there is none."""

    text: str
    remark: str = ""
    has_failed: bool = False


def fill(
    file: PathName | Document,
    via: Engine | None = None,
    *,
    language: Language | None = None,
    formal: bool = False,
    all: bool = False,
    jobs: Jobs = 1,
    on_stop: Callable[[bytes], object] | None = None,
) -> FilledFile:
    """Translate the units of a PO or XLIFF file that have no target, from Dutch into English.

    They are marked as needing review, and get a note where the check finds a fault. The file itself
    is not written. `via`, `formal` and `all` are as for `translate`. `language` is needed only if
    the file does not tell it. If the run breaks off, `on_stop` gets what is filled so far.
    """
    if not isinstance(file, Document):
        file = documents.read(read_bytes(file_named(Path(file))), name_of(Path(file)))
    parser = _parser_of(file, language)
    if via and via.send != ORIGINAL:
        raise UsageError(f"`send` {via.send} is for plain text: it would break up the file's tags")
    if via and formal:
        raise UsageError("`formal` is for cgneg's own English, not for `via`")
    filler = _Filler(file)
    passages = [passage.text for each in filler.messages.values() for passage in each.passages]
    if via:
        english = _external(translate(passages, via, parser=parser, all=all))
    else:
        english = runner_for(jobs)(partial(_own, parser, formal), passages)
    try:
        filler.take(english)
        if via is None or via.check:
            filler.check(parser, jobs)
    except BaseException:
        if on_stop and filler.targets:
            on_stop(filler.result().data)
        raise
    return filler.result()


def _parser_of(document: Document, language: Language | None) -> Parser:
    if not document.blanks:
        kind = document.kind.upper()
        raise CgnegError(f"{document.name} is {kind}: only XLIFF and PO are filled")
    given = None if language is None else parser_for(language)
    source = source_language(document, given.language if given else None)
    others = sorted(document.target_languages - {ENGLISH})
    if source == ENGLISH or others:
        wanted = f"into {others[0]}" if others else "from English"
        reason = "cgneg translates only from Dutch into English"
        raise CgnegError(f"{document.name} is to be translated {wanted}, and {reason}")
    return given or parser_for(source)


def _external(translations: Iterator[Translation]) -> Iterator[_English]:
    return (
        _English(each.english, each.error or each.retry_notice, bool(each.error))
        for each in translations
    )


def _own(parser: Parser, formal: bool, passages: list[str]) -> list[_English]:
    """Tags would spoil the parse, so they are left out and put in afterwards."""
    texts = [[each, *tag_placing.phrases_in(each)] for each in passages]
    split = {
        text: list(parser.sentences([text])) for own in texts for text in map(tag_placing.bare, own)
    }
    sentences = list(dict.fromkeys(each for own in split.values() for each in own))
    done = dict(zip(sentences, translate(sentences, parser=parser, formal=formal), strict=True))
    english = {text: " ".join(done[each].english for each in own) for text, own in split.items()}
    results = []
    for passage in passages:
        whole = tag_placing.bare(passage)
        if errors := [done[each].error for each in split[whole] if done[each].error]:
            results.append(_English("", errors[0]))
        else:
            text, is_sure = tag_placing.with_tags(passage, english[whole], english)
            results.append(_English(text, "" if is_sure else "a pair of tags needs its words"))
    return results


class _Filler:
    """Gathers the targets and notes of a document, each by the index of its segment."""

    def __init__(self, document: Document) -> None:
        assert document.blanks
        self.document = document
        self.messages: dict[int, _Message] = {}
        self.targets: dict[int, Pieces] = {}
        self.notes: dict[int, list[str]] = {}
        self.failures = 0
        for index, source in document.blanks().items():
            if not document.segments[index].source.strip():
                continue
            try:
                self.messages[index] = self._message(source)
            except UnfillableError as error:
                self.notes[index] = [f"not translated: {error}"]

    def _message(self, source: Pieces) -> _Message:
        key = ""
        if self.document.kind == "po":
            label, key = split_access_key("".join(map(str, source)))
            source = [label]
        message = _Message(cut(source), key)
        if any(len(passage.codes) > MAX_CODES for passage in message.passages):
            raise UnfillableError(f"a text may have {MAX_CODES} tags and placeholders")
        return message

    def take(self, english: Iterator[_English]) -> None:
        """Take the English of all passages, in their order."""
        for index, message in self.messages.items():
            own = list(islice(english, len(message.passages)))
            self.failures += any(each.has_failed for each in own)
            try:
                self.targets[index] = self._target(message, own)
                self.notes[index] = [each.remark for each in own if each.remark]
            except UnfillableError as error:
                self.notes[index] = [f"not translated: {error}"]
        next(english, None)  # a translator may fail after its last answer

    def _target(self, message: _Message, english: Sequence[_English]) -> Pieces:
        pieces: list[str | InlineCode] = []
        remaining = iter(english)
        for part in message.parts:
            if not isinstance(part, Passage):
                pieces.append(part)
            elif (own := next(remaining)).text:
                pieces += part.restored(own.text)
                self._require_writable(own.text)
            else:
                raise UnfillableError(own.remark or "there is no English for it")
        return with_access_key(pieces, message.access_key) if message.access_key else pieces

    def _require_writable(self, text: str) -> None:
        """PO has no character references, as XML has."""
        try:
            text.encode(self.document.encoding if self.document.kind == "po" else "utf-8")
        except UnicodeError:
            reason = f"the translation does not fit the charset {self.document.encoding}"
            raise UnfillableError(reason) from None

    def _filled(self) -> Document:
        return documents.read(self.document.filled(self.targets), self.document.name)

    def check(self, parser: Parser, jobs: Jobs) -> None:
        """Check the new targets as `cgneg check` will see them."""
        segments = self._filled().segments
        pairs: list[Segment] = [segments[index] for index in self.targets]
        comparisons = runner_for(jobs)(checker_for(parser).check, pairs)
        for index, comparison in zip(self.targets, comparisons, strict=True):
            if not comparison.pair.accepted:
                self.notes[index] += notes_on(comparison)

    def result(self) -> FilledFile:
        """The file as it now is. A unit that was not touched keeps the notes that it has."""
        filled = self._filled()
        notes = [
            list(map(plain, self.notes[index])) if index in self.notes else None
            for index in range(len(filled.segments))
        ]
        data = filled.annotated(notes, CHECK_SIGNATURE)
        segments = documents.read(data, filled.name).segments
        written = [
            FillNote(segment.line, note)
            for segment, own in zip(segments, notes, strict=True)
            for note in own or ()
        ]
        left_empty = len(self.notes) - len(self.targets)
        return FilledFile(data, len(self.targets), left_empty, self.failures, written)
