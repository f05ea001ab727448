"""A word's lemma, from its class and the longest ending that training has an edit for."""

from collections.abc import Mapping

# The ending to take off, the ending to put on, and a stretch to drop first.
Edit = tuple[str, str, str]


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
    found = (edits.get(f"{tag} {marked[i:]}") for i in range(len(marked)))
    return next(filter(None, found), ("", "", ""))


def lemma_of(form: str, tag: str, edits: Mapping[str, Edit]) -> str:
    old, new, cut = edit_for(form, word_class(tag), edits)
    rest = form.replace(cut, "", 1)
    return (rest.removesuffix(old) + new if rest.endswith(old) else form) or form
