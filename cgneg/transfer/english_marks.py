"""The English of punctuation: the commas that it lacks, and its quotation marks."""

from cgneg.transfer.draft import Draft
from cgneg.transfer.source_sentence import Source


def english_mark(draft: Draft, i: int) -> str:
    """Keep a mark, or drop it: Dutch has commas that English lacks."""
    source = draft.source
    mark = source.tokens[i].text
    if mark in draft.rules.quotes and _is_quotation_mark(source, i):
        return draft.rules.quotes[mark]
    if mark == "," and _parts_subject_from_verb(source, i):
        return ""
    partners = [f"before {source.word_after(i)}", f"role {source.roles[source.heads[i]]}"]
    variants = draft.rules.insertions.get(mark, [mark])
    return draft.choose((i, "mark"), f"mark {mark}", variants, partners.copy)


def _is_quotation_mark(source: Source, i: int) -> bool:
    """Whether a mark is one of a pair round words. Round code or a placeholder it stays."""
    marks = [j for j, token in enumerate(source.tokens) if token.text in source.rules.quotes]
    if len(marks) % 2:
        return bool(source.register)  # a quotation that runs on in another sentence
    place = marks.index(i)
    opening, closing = marks[place - place % 2 :][:2]
    inside = [token.text for token in source.tokens[opening + 1 : closing]]
    return len(inside) > 3 or all(text.replace("-", "").isalpha() for text in inside)


def _parts_subject_from_verb(source: Source, comma: int) -> bool:
    """Whether a comma that closes no earlier one follows a subject: *wat hij zei, was waar*."""
    verb = comma + 1
    if verb == len(source.words) or source.atoms[verb] != "s":
        return False
    subjects = [i for i in source.under(verb, "su") if i < comma]
    return bool(subjects) and "," not in source.words[source.phrase(subjects[0])[0] : comma]
