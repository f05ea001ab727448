"""A word's lemma, from its class and the longest ending that training has an edit for."""

from collections.abc import Mapping
from functools import cache

# The ending to take off, the ending to put on, and a stretch to drop first.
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
    marked = "^" + form
    for i in range(len(marked)):
        if edit := edits.get(f"{tag} {marked[i:]}"):
            return edit
    return "", "", ""


def lemma_of(form: str, tag: str, edits: Mapping[str, Edit]) -> str:
    old, new, cut = edit_for(form, word_class(tag), edits)
    rest = form.replace(cut, "", 1)
    return (rest.removesuffix(old) + new if rest.endswith(old) else form) or form
