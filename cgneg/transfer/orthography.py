"""From the words of a draft to a line of text: contractions, a or an, capitals and spaces."""

from cgneg.text.tokens import is_word
from cgneg.transfer.draft import Draft
from cgneg.transfer.word_order import AUXILIARY, NOT, SUPPORT, VERB, EnglishClause, Item

Piece = tuple[Item, str]
_STOPS = frozenset(".!?:")
_ENDINGS = frozenset(",.!?")  # a comma that has moved up against one of these goes
SHORT = 12  # tokens; contraction is learned apart for longer sentences, which are more formal


def text_of(draft: Draft, contract: bool) -> str:
    items = [item for item in draft.layout.items if draft.said.get(item)]
    for clause in draft.layout.clauses:
        _join(draft, clause, items, contract)
    pieces = [(item, draft.said[item]) for item in items if draft.said[item]]
    pairs = zip(pieces, [*pieces[1:], (0, "")], strict=False)
    pieces = [piece for piece, (_, after) in pairs if piece[1] != "," or after not in _ENDINGS]
    return _spaced(draft, _capitalised(draft, _with_an(draft, pieces)))


def _join(draft: Draft, clause: EnglishClause, items: list[Item], contract: bool) -> None:
    """An auxiliary may join its subject or its "not"."""
    said, top, source = draft.said, clause.chain[0], draft.source
    slots = (top, AUXILIARY), (top, SUPPORT), *[(top, VERB)] * clause.commands
    slot = next((slot for slot in slots if said.get(slot)), None)
    if slot is None:
        return
    at = items.index(slot)
    before, after = items[at - 1 : at], items[at + 1 : at + 2]
    following = said[after[0]] if after else ""
    negated = said.get((top, NOT)) == "not" and (clause.inverted or after == [(top, NOT)])
    neighbours: list[tuple[Item, Item]] = (
        [(before[0], slot)] if before and is_word(following) else []
    )
    neighbours += [(slot, (top, NOT))] if negated else [(slot, x) for x in after if clause.commands]
    for first, second in neighbours if contract and not _is_far(draft, clause) else ():
        pair = f"{said[first]} {said[second]}"
        if short := draft.rules.contractions.get(pair):
            subject = "" if clause.subject is None else source.leaf(clause.subject).tag
            partners = [
                f"before {following.partition(' ')[0]}",
                f"subject {subject} {clause.inverted}",
                f"short {len(source.tokens) <= SHORT}",
            ]
            site, key = (first, "contraction"), f"contraction {pair}"
            if draft.variant(site, key, [pair, short], partners.copy) == short:
                said[first], said[second] = short, ""
                return
    if negated and said[slot] == "can" and not clause.inverted:
        said[slot], said[top, NOT] = "cannot", ""


def _is_far(draft: Draft, clause: EnglishClause) -> bool:
    """Whether the negation came from beyond another clause. It is then written in full."""
    source, top = draft.source, clause.chain[0]
    spans = (range(top + 1, cue) for cue in source.under(top, "neg"))
    return any(source.atoms[i] == "s" for span in spans for i in span)


def _with_an(draft: Draft, pieces: list[Piece]) -> list[Piece]:
    sets, done = draft.source.sets, []
    for (item, text), (_, following) in zip(pieces, [*pieces[1:], (0, "")], strict=False):
        word = following.lower()
        if text == "a" and word.startswith("another"):
            continue
        if (text == "a" or text.endswith(" a")) and word[:1] and not _is_kept(draft, item, text):
            vowel = word[0] in "aeiou" and not word.startswith((*sets["spoken-y"],))
            text += "n" * (vowel or word.startswith((*sets["silent-h"],)))
        done.append((item, text))
    return done


def _is_kept(draft: Draft, item: Item, text: str) -> bool:
    return isinstance(item, int) and draft.source.tokens[item].text == text


def _capitalised(draft: Draft, pieces: list[Piece]) -> list[Piece]:
    """A sentence starts with a capital where the Dutch one does."""
    tokens, done = draft.source.tokens, []

    def starts_upper(at: int) -> bool:
        return next((t.text[0].isupper() for t in tokens[at:] if t.text[0].isalnum()), False)

    wanted = starts_upper(0)
    for item, text in pieces:
        if is_word(text):
            text, wanted = text[0].upper() + text[1:] if wanted else text, False
        elif isinstance(item, int) and (text in _STOPS or _opens(draft, item)):
            wanted = wanted or starts_upper(item)
        done.append((item, text))
    return done


def _touches(draft: Draft, first: int) -> bool:
    tokens = draft.source.tokens
    return 0 <= first < len(tokens) - 1 and tokens[first].end == tokens[first + 1].start


def _opens(draft: Draft, mark: int) -> bool:
    return _touches(draft, mark) and not _touches(draft, mark - 1)


def _spaced(draft: Draft, pieces: list[Piece]) -> str:
    parts, joined = [], True
    for (item, text), (last, _) in zip(pieces, [(None, ""), *pieces], strict=False):
        mark = isinstance(item, int) and not draft.source.tree.leaves[item]
        closes = isinstance(item, int) and (mark or last == item - 1) and _touches(draft, item - 1)
        parts.append(text if joined or closes else " " + text)
        joined = isinstance(item, int) and mark and _opens(draft, item)
    return "".join(parts)
