"""The phrases that English puts first, with the auxiliary before the subject."""

from cgneg.transfer.source_sentence import Source


def is_question_phrase(source: Source, head: int) -> bool:
    """Whether a phrase asks a direct question: *waarom*, *met welke trein*."""
    if source.words[head] in source.sets["asking"]:
        opens_own_clause = head in source.tree.gaps or source.under(head, "wh", "body")
        return not opens_own_clause
    return head in source.below and any(
        is_question_phrase(source, i)
        for i in source.below[head]
        if source.atoms[i] not in ("rel", "cp", "s")
    )


def is_inverting(source: Source, head: int) -> bool:
    """Whether a fronted phrase inverts a statement: *nooit eerder*, never before have I …."""
    inverting = source.sets["inverting"]
    if source.words[head] in inverting:
        return True
    if head not in source.below or source.atoms[head] == "advcl":
        return False
    return any(source.words[i] in inverting for i in source.below[head])
