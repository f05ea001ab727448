"""The faults of a lexicon file: what the reader refuses, and what loads but cannot be meant."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import NotationError
from cgneg.lexicon.building import Addition
from cgneg.lexicon.declarations import is_tag
from cgneg.lexicon.entries import ANY_WORD, CUE_SET, GUARDS, Entry, Lexicon
from cgneg.lexicon.reading import LexiconLine, Statement, Survey, survey
from cgneg.logic.distinct import distinct
from cgneg.logic.notation import CategoryNames, read_category
from cgneg.logic.syntax_trees import Syntax, column, tokens_in
from cgneg.parsing.words import tokeniser
from cgneg.text.tokens import Token, is_word
from cgneg.workbench.lint import reachability
from cgneg.workbench.lint.combining import never_combining

ERROR, WARNING = "error", "warning"


class Fault(NamedTuple):
    """An error or a warning, with its place. As a string it shows the line, with a caret."""

    severity: str
    reason: str
    file: str
    line: int
    column: int
    text: str  # of the line

    def __str__(self) -> str:
        reason = f"{self.severity}: {self.reason}"
        return str(NotationError(reason, self.column, self.text, self.line, self.file))


def faults_of(
    path: Path, base: Lexicon, guessed: Sequence[str] = (), lambek: bool = False
) -> list[Fault]:
    """The faults of a file added to `base`, where a model gives the categories `guessed`."""
    found = survey(path, base)
    errors = [*found.errors, *_unknown_names(found)]
    warnings = [*found.warnings, *_duplicates(found), *_unused(found), *_tags_in_conditions(found)]
    if found.lexicon.attributes:
        errors += _undeclared_features(found)
    else:  # all values then exclude each other, which may be all that is wanted
        warnings += _undeclared_features(found)
    if not lambek:
        errors += reachability.outside_the_chart(found)
    warnings += _never_in_a_sentence(found, guessed, lambek, is_complete=not errors)
    faults = [
        Fault(severity, fault.reason, fault.file, fault.line, fault.column, fault.text)
        for severity, own in ((ERROR, errors), (WARNING, warnings))
        for fault in own
    ]
    return sorted(faults, key=lambda fault: (fault.file, fault.line, fault.column))


def _never_in_a_sentence(
    found: Survey, guessed: Sequence[str], lambek: bool, is_complete: bool
) -> Iterable[NotationError]:
    """For each line that no parse can use, the first reason. Lines with errors are missing."""
    categories = []
    for text in guessed:
        with suppress(NotationError):  # its features may stand on a line that has an error
            categories.append(read_category(text, CategoryNames(None, found.lexicon.attributes)))
    if lambek:
        faults = [*reachability.outside_the_calculus(found)]
    else:
        faults = [*reachability.unmet_gaps(found, categories)]
    faults += never_combining(found, categories)
    if not guessed:
        faults += reachability.stemless_affixes(found)
    if is_complete and not (guessed or lambek):
        faults += reachability.in_no_sentence(found)
    return distinct(iter(faults), lambda fault: (fault.file, fault.line))


def _suggestion(name: str, known: Iterable[str]) -> str:
    close = get_close_matches(str(name), list(known), 1)
    return f" (did you mean {close[0]}?)" if close else ""


def _nodes(found: Survey, kind: str) -> Iterator[tuple[LexiconLine, Syntax]]:
    """Each node of one kind in the syntax trees, after its line."""
    for statement in found.statements:
        if statement.tree:
            yield from ((statement.line, node) for node in statement.tree.find_data(kind))


def _undeclared_features(found: Survey) -> Iterator[NotationError]:
    values = found.lexicon.attributes
    features = set(values.values())
    advice = "declare it with %feature"
    for line, node in _nodes(found, "variable"):
        name = tokens_in(node)[0]
        if name not in features:
            reason = f"undeclared feature {name}{_suggestion(name, features)}: {advice}"
            yield line.fault(reason, column(name))
    told: set[str] = set()  # in a lexicon without features, each value is named once
    for line, node in _nodes(found, "values"):
        for name in tokens_in(node):
            if name not in values and (values or name not in told):
                told.add(name)
                reason = f"undeclared feature value {name}{_suggestion(name, values)}: {advice}"
                yield line.fault(reason, column(name))


def _unknown_names(found: Survey) -> Iterator[NotationError]:
    """Options that name a set, a class or an entry that does not exist."""
    lexicon = found.lexicon
    conditions = ("%set or %class", {*lexicon.sets, *lexicon.classes, CUE_SET})
    named = {
        **dict.fromkeys(GUARDS, conditions),
        "head": ("%set", set(lexicon.sets)),
        "opens": ("entry", {entry.name for entry in lexicon.entries}),
    }
    for line, option in _nodes(found, "option"):
        key, *values = tokens_in(option)
        if key in GUARDS and not values:
            yield line.fault(f"{key} needs the name of a %set or %class", column(key))
        elif key in named and values:
            (what, known), (name,) = named[key], values
            if name not in known:
                reason = f"no {what} is named {name}{_suggestion(name, known)}"
                yield line.fault(reason, column(name))


def _tags_in_conditions(found: Survey) -> Iterator[NotationError]:
    """Conditions are tested before tagging, so a tag in their class matches nothing."""
    for line, option in _nodes(found, "option"):
        key, *values = tokens_in(option)
        if key not in GUARDS or not values:
            continue
        patterns = found.lexicon.classes.get(values[0], ())
        places = (place for pattern in patterns for run in pattern for place in run)
        if tags := sorted(name for place in places for name in place.choices if is_tag(name)):
            reason = f"{values[0]} has the tag {tags[0]}, and a condition sees only word forms"
            yield line.fault(reason, column(values[0]))


class _PlacedAddition(NamedTuple):
    """Something that a line adds, and where its word stands."""

    addition: Addition
    line: LexiconLine
    column: int


def _written(statements: Iterable[Statement]) -> Iterator[_PlacedAddition]:
    for line, tree, added in statements:
        if tree and tree.data == "entry":
            columns = [column(phrase) for phrase in tree.children[0].children]
        else:
            columns = [line.first_column] * len(added)
        for addition, at in zip(added, columns, strict=True):
            yield _PlacedAddition(addition, line, at)


def _duplicates(found: Survey) -> Iterator[NotationError]:
    first: dict[Addition, _PlacedAddition] = {}
    for written in _written(found.statements):
        addition, line, at = written
        nameless = addition._replace(name="") if isinstance(addition, Entry) else addition
        earlier = first.setdefault(nameless, written)
        if earlier is not written:
            _, number, file = earlier.line
            place = f"line {number}" if file == line.file else f"{file}:{number}"
            yield line.fault(f"duplicate: {place} says the same", at)


def _unused(found: Survey) -> Iterator[NotationError]:
    in_force = cache(lambda word: frozenset(found.lexicon.in_force(word)))
    tokenise = tokeniser(found.lexicon)
    for entry, line, at in _written(found.statements):
        if not isinstance(entry, Entry) or entry.words[0] == ANY_WORD:
            continue
        word = entry.words[0]
        if reason := _never_matching(entry, tokenise):
            yield line.fault(f"never used: {reason}", at)
        elif found.lexicon.pins(word) and entry not in in_force(word):
            yield line.fault(f"never used: a later entry pins {word} with ::", at)


def _never_matching(entry: Entry, tokenise: Callable[[str], Sequence[Token]]) -> str:
    """Why no sentence has an entry's words, or meets its conditions; empty if one may."""
    for word in entry.words:
        if len(word.split()) > 1:
            return f'"{word}" is one token in quotes, and no token has a space: drop the quotes'
        if not is_word(word):
            return f"{word} is punctuation, and only a pause"
        pieces = [] if word.isalnum() else [token.text for token in tokenise(word)]
        if len(pieces) > 1 and all(map(is_word, pieces)):
            return f"a sentence has {word} as several tokens: write {' '.join(pieces)}"
    for kind, name in entry.guards:
        if (f"not-{kind}", name) in entry.guards:
            return f"it asks for both {kind} {name} and not-{kind} {name}"
    return ""
