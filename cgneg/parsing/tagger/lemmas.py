"""A word's lemma, from its class and the longest ending that training has an edit for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

# The ending to take off, the ending to put on, and a stretch to drop first (the ge of gewerkt).
Edit = tuple[str, str, str]


@cache
def word_class(tag: str) -> str:
    """The part of a tag that matters to the lemma."""
    return (
        tag.replace(".past.pl", ".past")
        .replace(".pres.pl", "")
        .replace(".pres", "")
        .replace(".inf", "")
    )


def edit_for(form: str, tag: str, edits: Mapping[str, Edit]) -> Edit:
    """The edit for the longest ending of a word. The keys are `TAG ending`, or `TAG ^word`."""
    marked, start = "^" + form, tag + " "
    for i in range(len(marked)):
        if edit := edits.get(start + marked[i:]):
            return edit
    return "", "", ""


def edits_for(form: str, tag: str, edits: Mapping[str, Edit]) -> Iterator[Edit]:
    """The edits for all endings of a word, from the longest ending to the shortest."""
    marked = "^" + form
    keys = [f"{tag} {marked[i:]}" for i in range(len(marked))]
    return filter(None, map(edits.get, keys))


def lemma_of(form: str, tag: str, edits: Mapping[str, Edit]) -> str:
    """The lemma of a folded word with this tag. Where no edit fits, it is the word itself."""
    return edited(form, edit_for(form, word_class(tag), edits))


def edited(form: str, edit: Edit) -> str:
    """A word after an edit, or as it is if the edit does not fit."""
    old, new, dropped = edit
    rest = form.replace(dropped, "", 1)
    if not rest.endswith(old):
        return form
    return rest.removesuffix(old) + new or form


class LemmaSearch:
    """Finds which of some wanted lemmas a word may have, under any tag and by any edit."""

    def __init__(self, wanted: Iterable[str], edits: Iterable[Edit]) -> None:
        self._endings_after: dict[str, set[str]] = defaultdict(set)  # by a wanted lemma's start
        for lemma in wanted:
            for cut in range(len(lemma) + 1):
                self._endings_after[lemma[:cut]].add(lemma[cut:])
        self._put_on: dict[str, set[str]] = defaultdict(set, {"": {""}})  # by what is taken off
        self._dropped = {""}
        for old, new, dropped in edits:
            self._put_on[old].add(new)
            self._dropped.add(dropped)

    def __call__(self, form: str) -> set[str]:
        found = set()
        for rest in {form.replace(dropped, "", 1) for dropped in self._dropped}:
            for cut in range(len(rest) + 1):
                stem, ending = rest[:cut], rest[cut:]
                if stem not in self._endings_after:
                    break
                if ending in self._put_on:
                    found |= {
                        stem + new for new in self._endings_after[stem] & self._put_on[ending]
                    }
        return found
