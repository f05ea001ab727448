"""A spaCy component that says of each token and entity whether the text denies it.

    nlp.add_pipe("cgneg")
    [(ent.text, ent._.denied) for ent in nlp("No fever, but a cough.").ents]

spaCy finds this module by its entry point. It needs the extra `[spacy]`.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.tokens import Token as SpacyToken

if TYPE_CHECKING:
    from cgneg.parser import Parser


class DenialComponent:
    """Sets `token._.denied`, and on entities the attribute that negspacy sets.

    cgneg splits and parses the text itself, so the pipeline needs no tagger or parser. Where the
    pipeline has set sentence boundaries, no sentence crosses one.
    """

    def __init__(
        self,
        parser: "Parser",
        ent_types: Sequence[str],
        span_keys: Sequence[str],
        extension_name: str,
    ) -> None:
        self.parser = parser
        self._ent_types, self._span_keys = ent_types, span_keys
        self._extension_name = extension_name
        self._add_extensions()

    def __call__(self, doc: Doc) -> Doc:
        self._add_extensions()  # a worker process of nlp.pipe starts without them
        starts, sentences = [], []
        for start, sentence in self._sentences(doc):
            starts.append(start)
            sentences.append(sentence)
        for start, analysis in zip(starts, self.parser.analyses(sentences, skip=True), strict=True):
            if analysis.error:
                _mark(doc, start, start + len(analysis.text), None)
            for word in analysis.denied:
                _mark(doc, start + word.start, start + word.end, True)
        groups = [doc.spans.get(key, ()) for key in self._span_keys] or [doc.ents]
        for span in (span for group in groups for span in group):
            if not self._ent_types or span.label_ in self._ent_types:
                span._.set(self._extension_name, _is_denied(span))
        return doc

    def _sentences(self, doc: Doc) -> Iterator[tuple[int, str]]:
        """Each sentence, after the index of its first character in the document."""
        for part in doc.sents if doc.has_annotation("SENT_START") else [doc[:]]:
            text, searched = part.text, 0
            # One character for each, so that the sentences can be found back in the text.
            text = text.replace("\r\n", " \n").translate(_LINE_ENDS)
            for sentence in self.parser.sentences(text):
                searched = text.index(sentence, searched)
                yield part.start_char + searched, sentence
                searched += len(sentence)

    def _add_extensions(self) -> None:
        if not SpacyToken.has_extension("denied"):
            SpacyToken.set_extension("denied", default=False)
        if not Span.has_extension("denied"):
            Span.set_extension("denied", getter=_is_denied)
        if not Span.has_extension(self._extension_name):
            Span.set_extension(self._extension_name, default=False)


_LINE_ENDS = dict.fromkeys(map(ord, "\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"), "\n")


def make_component(
    nlp: Language,
    name: str,
    language: str | None,
    lexicons: list[str],
    ent_types: list[str] | None,
    span_keys: list[str] | None,
    extension_name: str,
) -> DenialComponent:
    """Make the component from its config. Without `language`, it is that of the pipeline."""
    from cgneg.parser import Parser  # spaCy loads this module for every pipeline

    parser = Parser(language or nlp.lang or "nl", lexicons)
    return DenialComponent(parser, ent_types or (), span_keys or (), extension_name)


Language.factory(
    "cgneg",
    default_config={
        "language": None,
        "lexicons": [],
        "ent_types": None,
        "span_keys": None,
        "extension_name": "negex",
    },
    assigns=["token._.denied", "span._.denied"],
    func=make_component,
)


def _mark(doc: Doc, start: int, end: int, denied: bool | None) -> None:
    """Mark the words that overlap these characters. None says that cgneg could not judge them."""
    for token in doc.char_span(start, end, alignment_mode="expand") or ():
        if not (token.is_punct or token.is_space):
            token._.denied = denied


def _is_denied(span: Span) -> bool | None:
    verdicts = {token._.denied for token in span}
    if True in verdicts:
        return True
    return None if None in verdicts else False
