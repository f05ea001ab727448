"""Joining an auxiliary to its subject or to its *not*: *I'm*, *don't*, *cannot*."""

from cgneg.text.tokens import is_word
from cgneg.transfer.clause_types import EnglishClause
from cgneg.transfer.draft import Draft
from cgneg.transfer.source_sentence import SHORT_SENTENCE
from cgneg.transfer.word_order import AUXILIARY, NOT, SUPPORT, VERB, Position


def join_auxiliary(
    draft: Draft, clause: EnglishClause, positions: list[Position], contract: bool
) -> None:
    """Join a clause's auxiliary to at most one neighbour. `positions` are those that have English.

    Without `contract`, only what English always writes as one word is joined: *cannot*.
    """
    said, auxiliary = draft.said, _auxiliary_slot(draft, clause)
    if auxiliary is None:
        return
    at = positions.index(auxiliary)
    following = positions[at + 1] if at + 1 < len(positions) else None
    next_text = "" if following is None else said[following]
    negation = clause.top, NOT
    # In a question the subject stands between the two: does he not, doesn't he.
    takes_not = said.get(negation) == "not" and (clause.inverted or following == negation)
    pairs: list[tuple[Position, Position]] = []
    if at > 0 and is_word(next_text):  # no contraction ends a sentence: I know who he is
        pairs.append((positions[at - 1], auxiliary))
    if takes_not:
        pairs.append((auxiliary, negation))
    elif clause.is_command and following is not None:  # let's
        pairs.append((auxiliary, following))
    if contract:
        for first, second in pairs:
            if short := _chosen_contraction(draft, clause, first, second, next_text):
                said[first], said[second] = short, ""
                return
    solid = draft.rules.solid.get(f"{said[auxiliary]} not")
    if solid and takes_not and not clause.inverted:
        said[auxiliary], said[negation] = solid, ""


def _auxiliary_slot(draft: Draft, clause: EnglishClause) -> Position | None:
    """Return the slot of the verb that may contract, if the clause has one."""
    names = (AUXILIARY, SUPPORT, VERB) if clause.is_command else (AUXILIARY, SUPPORT)
    for name in names:
        if draft.said.get((clause.top, name)):
            return clause.top, name
    return None


def _chosen_contraction(
    draft: Draft, clause: EnglishClause, first: Position, second: Position, next_text: str
) -> str | None:
    """Return the short form of two words, if they have one and the weights prefer it."""
    source, full = draft.source, f"{draft.said[first]} {draft.said[second]}"
    short = draft.rules.contractions.get(full)
    if not short:
        return None
    next_word, _, _ = next_text.partition(" ")
    subject_tag = "" if clause.subject is None else source.tags[clause.subject]
    partners = [
        f"before {next_word}",
        f"subject {subject_tag} {clause.inverted}",
        f"short {len(source.tokens) <= SHORT_SENTENCE}",
    ]
    site, key = (first, "contraction"), f"contraction {full}"
    return short if draft.choose(site, key, [full, short], partners.copy) == short else None


def join_remnants(draft: Draft, contract: bool) -> None:
    """Join the auxiliary that completes a remnant to its *not*: *but Marie doesn't*."""
    said, rules = draft.said, draft.rules
    for head, remnant in draft.source.remnants.items():
        if remnant.negation is not None and (head, AUXILIARY) in said:
            full = f"{said[head, AUXILIARY]} {said[remnant.negation]}"
            short = rules.contractions.get(full) if contract else None
            if joined := short or rules.solid.get(full):
                said[head, AUXILIARY], said[remnant.negation] = joined, ""
