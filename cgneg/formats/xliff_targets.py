"""XLIFF: the sources that lack a translation, with their inline tags, and writing targets."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence

from cgneg.formats.bilingual import SIGNATURE, spliced
from cgneg.formats.inline import CodeRole, InlineCode, Pieces
from cgneg.formats.markup import XmlElement, indent_of, is_break, sentence_in, writable

# XLIFF 2.x has no state for this. Tools do not ship a segment that is still `initial`.
REVIEW_20 = {"state": "initial", "subState": f"{SIGNATURE}:needs-review"}
REVIEW_12 = {"state": "needs-review-translation", "state-qualifier": "mt-suggestion"}
_APPROVED = "final", "signed-off", "reviewed"
_OPENING, _CLOSING = ("bpt", "bx", "sc", "sm"), ("ept", "ex", "ec", "em")
_ATTRIBUTE = re.compile(rb"""\s+([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')""")
Edit = tuple[int, int, bytes]


def blanks(data: bytes, parts: Sequence[XmlElement]) -> dict[int, Pieces]:
    """The source of each part whose target is empty, unless someone has approved that it is."""
    return {
        index: list(_pieces(data, _source_of(part)))
        for index, part in enumerate(parts)
        if not sentence_in(*part.children("target")).strip() and not _is_approved(part)
    }


def _is_approved(part: XmlElement) -> bool:
    states = [node.get("state") for node in (part, *part.children("target"))]
    return part.get("approved") == "yes" or any(state in _APPROVED for state in states)


def _source_of(part: XmlElement) -> XmlElement:
    """In 1.2, a target must repeat the marks of <seg-source>."""
    return (part.children("seg-source") or part.children("source"))[0]


def _pieces(data: bytes, node: XmlElement) -> Iterator[str | InlineCode]:
    def code(start: int, end: int, role: CodeRole) -> InlineCode:
        return InlineCode(data[start:end].decode(), role, is_xml=True)

    for child in node.content:
        if isinstance(child, str):
            yield child
        elif _holds_text(child):
            is_segment = child.get("mtype") == "seg"
            end_tag = data.rindex(b"<", child.inside, child.end)
            yield code(child.start, child.inside, CodeRole.BREAK if is_segment else CodeRole.OPEN)
            yield from _pieces(data, child)
            yield code(end_tag, child.end, CodeRole.BREAK if is_segment else CodeRole.CLOSE)
        else:
            yield code(child.start, child.end, _role_of(child))


def _holds_text(node: XmlElement) -> bool:
    is_protected = node.get("translate") == "no" or node.get("mtype") == "protected"
    return node.name in ("g", "pc", "mrk") and bool(node.content) and not is_protected


def _role_of(node: XmlElement) -> CodeRole:
    """Angular writes the two ends of a tag as placeholders, whose names tell which is which."""
    name = node.get("id")
    if node.name in _OPENING or name.startswith("START_"):
        return CodeRole.OPEN
    if node.name in _CLOSING or name.startswith("CLOSE_"):
        return CodeRole.CLOSE
    return CodeRole.BREAK if is_break(node) else CodeRole.WORD


def with_targets(
    data: bytes, root: XmlElement, parts: Sequence[XmlElement], targets: Mapping[int, Pieces]
) -> str:
    """The file with these English targets, each marked as needing review."""
    # A file of plain ASCII may declare any encoding, and character references are right in all.
    encoding = "ascii" if data.isascii() else "utf-8"
    edits: list[Edit] = []
    for index, pieces in targets.items():
        content = "".join(map(_written, pieces)).encode(encoding, "xmlcharrefreplace")
        edits += _target_edits(data, parts[index], content)
    if not root.get("trgLang") and any(parts[index].name == "segment" for index in targets):
        edits.append(_retagged(data, root, {"trgLang": "en"}))  # 2.x requires it with any target
    return spliced(data, edits).decode()


def _written(piece: str | InlineCode) -> str:
    if isinstance(piece, InlineCode) and piece.is_xml:
        return piece.raw
    return html.escape(writable(piece if isinstance(piece, str) else piece.raw), quote=False)


def _target_edits(data: bytes, part: XmlElement, content: bytes) -> Iterator[Edit]:
    if part.name == "segment":
        yield _retagged(data, part, REVIEW_20)
    state = {} if part.name == "segment" else REVIEW_12
    name = f"{part.prefix}target".encode()
    if given := part.children("target"):
        old = given[0]
        start_tag = _with_attributes(data[old.start : old.inside], state)
        yield old.start, old.end, b"%s%s</%s>" % (start_tag, content, name)
        return
    source = _source_of(part)
    if source.get("xml:space"):
        state = state | {"xml:space": source.get("xml:space")}
    start_tag = _with_attributes(b"<%s>" % name, state)
    new = b"%s%s%s</%s>" % (indent_of(data, source), start_tag, content, name)
    yield source.end, source.end, new


def _retagged(data: bytes, node: XmlElement, attributes: Mapping[str, str]) -> Edit:
    return node.start, node.inside, _with_attributes(data[node.start : node.inside], attributes)


def _with_attributes(tag: bytes, attributes: Mapping[str, str]) -> bytes:
    """A start tag with these attributes set, and its others as they were written."""
    kept = _ATTRIBUTE.sub(lambda old: b"" if old[1].decode() in attributes else old[0], tag)
    new = "".join(f' {name}="{html.escape(value)}"' for name, value in attributes.items())
    return kept.removesuffix(b">").removesuffix(b"/").rstrip() + new.encode() + b">"
