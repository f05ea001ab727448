"""A word's lemma, from its class and the longest ending that training has an edit for."""

from collections.abc import Iterator, Mapping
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
    return next(edits_for(form, tag, edits), ("", "", ""))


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
