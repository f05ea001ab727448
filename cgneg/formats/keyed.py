"""Files with one language each, whose texts are paired by key: JSON, Android and .properties."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cgneg.errors import CgnegError, LimitError
from cgneg.files import decode
from cgneg.formats import markup
from cgneg.formats.bilingual import Segment

_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}\n]')
# Where a message is an object, as in browser extensions, one member holds its text.
_TEXT_MEMBERS = frozenset(["message", "defaultMessage", "string", "translation", "value", "text"])
_NOTE_MEMBERS = frozenset(["description", "placeholders", "context", "developer_comment", "id"])
_ANDROID_ESCAPE = re.compile(r'\\u([0-9a-fA-F]{4})|\\(.)|"')
_ANDROID_REFERENCE = re.compile(r"[@?][\w.:+]+/[\w.]+")


class KeyedText(NamedTuple):
    """The text of one key."""

    text: str
    line: int


Messages = dict[str, KeyedText]


def paired(sources: Mapping[str, KeyedText], targets: Mapping[str, KeyedText]) -> list[Segment]:
    """A segment for each key of either file. Where a file lacks the key, its side is empty."""
    translated = [
        Segment(f"key {key}", sources[key].text if key in sources else "", text, line=line, key=key)
        for key, (text, line) in targets.items()
    ]
    missing = [key for key in sources if key not in targets]
    return translated + [Segment(f"key {key}", sources[key].text, "", key=key) for key in missing]


class _Members(NamedTuple):
    """A JSON object with all its members, also those whose name comes twice."""

    pairs: list[tuple[str, Any]]


def read_json(data: bytes, name: str) -> Messages:
    """Every string, under the names that lead to it joined by dots: `menu.file.save`."""
    text = decode(data, name).text
    lines = string_lines(text, name)
    try:
        root = json.loads(text, object_pairs_hook=_Members, parse_int=float)
    except json.JSONDecodeError as error:
        reason = f"this is not valid JSON: {error.msg}"
        raise CgnegError(f"{name}, line {error.lineno}: {reason}") from None
    return {".".join(path): found for path, found in _strings(root, (), iter(lines))}


def string_lines(text: str, name: str) -> list[int]:
    """The line of each string, names included, which `json` does not tell."""
    lines, line, depth = [], 1, 0
    for token in _JSON_TOKEN.findall(io.StringIO(text, newline=None).read()):
        if token == "\n":
            line += 1
        elif token in ("[", "{"):
            depth += 1
        elif token in ("]", "}"):
            depth -= 1
        else:
            lines.append(line)
        if depth > markup.MAX_DEPTH:
            raise LimitError(f"{name}, line {line}: values may nest {markup.MAX_DEPTH} deep")
    return lines


def _strings(
    value: Any, path: tuple[str, ...], lines: Iterator[int]
) -> list[tuple[tuple[str, ...], KeyedText]]:
    """The texts inside a value. Each string and each name takes the next of the `lines`."""
    if isinstance(value, str):
        return [(path, KeyedText(markup.writable(value), next(lines)))]
    found = []
    if isinstance(value, _Members):
        names = {name for name, _ in value.pairs}
        is_message = bool(path and names & _TEXT_MEMBERS) and names <= _TEXT_MEMBERS | _NOTE_MEMBERS
        for name, member in value.pairs:
            next(lines)
            inner = _strings(member, (*path, name), lines)
            is_note = is_message and name in _NOTE_MEMBERS and _is_note(name, names)
            if not is_note and not name.startswith("@"):  # which starts a note in ARB
                found += inner
    elif isinstance(value, list):
        for index, item in enumerate(value):
            found += _strings(item, (*path, _id_of(item) or str(index)), lines)
    return found


def _is_note(member: str, names: set[str]) -> bool:
    """Beside `text` or `value`, a `description` may well be shown to users too."""
    return member != "description" or not names & {"text", "value"}


def _id_of(item: Any) -> str:
    """In a list, an object with an id is paired by that, wherever it stands."""
    pairs = item.pairs if isinstance(item, _Members) else []
    return next((value for name, value in pairs if name == "id" and isinstance(value, str)), "")


def read_properties(data: bytes, name: str) -> Messages:
    """A Java resource bundle."""
    import javaproperties

    messages, line = {}, 1
    try:
        for element in javaproperties.parse(decode(data, name).text):
            if isinstance(element, javaproperties.KeyValue):
                # MessageFormat writes an apostrophe twice: don''t.
                text = markup.writable(element.value).replace("''", "'")
                messages[element.key] = KeyedText(text, line)
            line += len(io.StringIO(element.source, newline=None).readlines())
    except javaproperties.InvalidUEscapeError as error:
        raise CgnegError(f"{name}, line {line}: {error}") from None
    return messages


def read_android(data: bytes, name: str) -> Messages:
    """Android's strings, arrays and plurals. What is not translatable is passed over."""
    text = decode(data, name, markup.declared_charset(data)).text
    root = markup.tree(text.encode(), name)
    if root.name != "resources":
        raise CgnegError(f"{name} is XML, but <{root.name}> is not Android's <resources>")
    found = {}
    for resource in root.children("string", "string-array", "plurals"):
        key = resource.get("name")
        if resource.get("translatable") == "false":
            continue
        if resource.name == "string":
            found[f"{key} {resource.get('product')}".strip()] = resource
        for index, item in enumerate(resource.children("item")):
            found[f"{key}[{item.get('quantity') or index}]"] = item
    return {key: KeyedText(_android_text(node), node.line) for key, node in found.items()}


def _android_text(node: markup.XmlElement) -> str:
    r"""`\'` is an apostrophe, and a bare double quote only keeps spaces."""

    def unescaped(escape: re.Match[str]) -> str:
        code, letter = escape.groups("")
        return chr(int(code, 16)) if code else {"n": "\n", "t": "\t"}.get(letter, letter)

    text = " ".join(markup.sentence_in(node).split())
    if _ANDROID_REFERENCE.fullmatch(text):
        return ""
    return markup.writable(_ANDROID_ESCAPE.sub(unescaped, text))
