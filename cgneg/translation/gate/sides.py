"""The languages of a document's two sides, as far as they decide whether to check it."""

from cgneg.errors import CgnegError
from cgneg.formats.bilingual import Document, Segment
from cgneg.translation.direction import DUTCH, ENGLISH, LANGUAGES, SAMPLE, source_language

_STEM = 4  # letters that color and colour share


def pairs_in(document: Document) -> list[Segment]:
    """The segments that have text on both sides."""
    return [each for each in document.segments if each.source.strip() and each.target.strip()]


def without_fuzzy(document: Document) -> Document:
    """The document as if the translations that still need work were not there."""
    segments = [each._replace(target="") if each.is_fuzzy else each for each in document.segments]
    return document._replace(segments=segments)


def declaring(document: Document, source: str, target: str) -> Document:
    """The document as if it declared these languages; "" for none."""
    return document._replace(
        source_languages=frozenset([source]) - {""}, target_languages=frozenset([target]) - {""}
    )


def is_foreign(language: str) -> bool:
    """Whether this is a language, and one that cgneg lacks."""
    return bool(language) and language not in LANGUAGES


def is_for_others(document: Document) -> bool:
    """Whether a side has neither Dutch nor English, or both sides are English, as in en_GB.po."""
    sources, targets = document.source_languages, document.target_languages
    if any(side and side.isdisjoint(LANGUAGES) for side in (sources, targets)):
        return True
    pairs = pairs_in(document)
    if not pairs or targets != {ENGLISH} or DUTCH in sources:
        return False
    turned = document._replace(segments=[Segment("", each.target, "") for each in pairs])
    languages = source_by_words(document), source_by_words(turned)
    return DUTCH not in languages and (languages == (ENGLISH, ENGLISH) or _share_words(pairs))


def _share_words(pairs: list[Segment]) -> bool:
    """Whether half of the words of the translations are, but for their spelling, in the sources."""
    sample = pairs[:SAMPLE]
    sources = {word[:_STEM] for pair in sample for word in pair.source.lower().split()}
    targets = [word[:_STEM] for pair in sample for word in pair.target.lower().split()]
    return 2 * sum(word in sources for word in targets) >= len(targets)


def source_by_words(document: Document) -> str:
    """The language that the words of the sources show, or "" if they show none that cgneg has."""
    try:
        return source_language(declaring(document, "", ""), None)
    except CgnegError:
        return ""
