"""From the words of a draft to a line of text: commas, *a* or *an*, capitals and spaces."""

from cgneg.text.tokens import is_word
from cgneg.transfer.draft import Draft
from cgneg.transfer.joined_auxiliaries import join_auxiliary, join_remnants
from cgneg.transfer.source_sentence import SENTENCE_ENDS, Source

_BEFORE_CAPITAL = frozenset(".!?:")
_DOUBLE_QUOTES = frozenset('"“”')
SHORTEST_QUOTED_CLAUSE = 4  # words


# The English at one position, and the Dutch token that it stands for, which in a slot is None.
_Piece = tuple[str, int | None]


def text_of(draft: Draft, contract: bool) -> str:
    """Write out a completed draft. `contract` allows forms such as *don't*."""
    source, said = draft.source, draft.said
    positions = [position for position in draft.layout.positions if said.get(position)]
    for clause in draft.layout.clauses:
        join_auxiliary(draft, clause, positions, contract)
    join_remnants(draft, contract)
    pieces = [
        (said[position], position if isinstance(position, int) else None)
        for position in positions
        if said[position]
    ]
    pieces = _without_stray_commas(pieces)
    if source.register:
        pieces = _with_marks_inside_quotes(source, pieces)
    pieces = _with_a_or_an(source, pieces)
    pieces = _capitalised(source, pieces)
    return _spaced(source, pieces)


def _text_after(pieces: list[_Piece], k: int) -> str:
    """Return the text of the next piece, or "" at the end."""
    if k + 1 == len(pieces):
        return ""
    text, _ = pieces[k + 1]
    return text


def _without_stray_commas(pieces: list[_Piece]) -> list[_Piece]:
    """Drop each comma that reordering has moved up against another mark."""
    return [
        (text, token)
        for k, (text, token) in enumerate(pieces)
        if not (text == "," and _is_swallowed(pieces, k))
    ]


def _is_swallowed(pieces: list[_Piece], comma: int) -> bool:
    earlier = [text for text, _ in pieces[max(comma - 2, 0) : comma] if text not in _DOUBLE_QUOTES]
    follows_comma = bool(earlier) and earlier[-1].endswith(",")
    return follows_comma or _text_after(pieces, comma) in SENTENCE_ENDS


def _with_marks_inside_quotes(source: Source, pieces: list[_Piece]) -> list[_Piece]:
    """Move the comma or full stop after a quotation of several words to before its closing mark."""
    quotes = [k for k, (text, _) in enumerate(pieces) if text in _DOUBLE_QUOTES]
    moved = list(pieces)
    for opening, closing in zip(quotes[::2], quotes[1::2], strict=False):
        is_long = closing - opening > SHORTEST_QUOTED_CLAUSE
        if is_long and _text_after(pieces, closing) in (",", "."):
            (quote, at_quote), (mark, at_mark) = pieces[closing : closing + 2]
            moved[closing : closing + 2] = (mark, at_quote), (quote, at_mark)
    return moved


def _with_a_or_an(source: Source, pieces: list[_Piece]) -> list[_Piece]:
    """Fit each indefinite article to the next word: *an hour*, *a unit*, and none for *another*."""
    article = source.rules.spelling["article"]
    after_other_words = f" {article}"
    fitted = []
    for k, (text, token) in enumerate(pieces):
        if text == article or text.endswith(after_other_words):
            next_word = _text_after(pieces, k).lower()
            if text == article and next_word.startswith(tuple(source.sets["has-article"])):
                continue
            is_copied = token is not None and source.tokens[token].text == text  # the a of plan a
            if _starts_with_vowel(source, next_word) and not is_copied:
                text = text.removesuffix(article) + source.rules.spelling["before-vowel"]
        fitted.append((text, token))
    return fitted


def _starts_with_vowel(source: Source, word: str) -> bool:
    """Whether a word in lower case starts with a vowel when it is spoken."""

    def starts_like(name: str) -> bool:
        return word.startswith(tuple(source.sets[name]))

    return starts_like("silent-h") or (starts_like("vowels") and not starts_like("spoken-y"))


def _capitalised(source: Source, pieces: list[_Piece]) -> list[_Piece]:
    """Start each sentence or quotation with a capital where the Dutch one has one."""
    capitalised = []
    capital_is_due = _dutch_has_capital(source, 0)
    for text, token in pieces:
        if capital_is_due and is_word(text):
            text, capital_is_due = text[0].upper() + text[1:], False
        elif token is not None and source.tree.leaves[token] is None and not capital_is_due:
            opens = text in _BEFORE_CAPITAL or _is_opening_mark(source, token)
            capital_is_due = opens and _dutch_has_capital(source, token)
        capitalised.append((text, token))
    return capitalised


def _dutch_has_capital(source: Source, start: int) -> bool:
    """Whether the first Dutch word from this token on starts with a capital."""
    initials = (token.text[0] for token in source.tokens[start:])
    return next((initial.isupper() for initial in initials if initial.isalnum()), False)


def _spaced(source: Source, pieces: list[_Piece]) -> str:
    """Join the pieces with spaces, except at a mark or a pair that has none in Dutch either."""
    parts = []
    previous: int | None = None
    no_space_due = True
    for text, token in pieces:
        is_mark = token is not None and source.is_punctuation(token)
        if token is None and text.startswith(","):  # one that English adds
            no_space_due = True
        if token is not None and (is_mark or previous == token - 1):
            no_space_due = no_space_due or _touches_next(source, token - 1)
        parts.append(text if no_space_due else " " + text)
        no_space_due = token is not None and is_mark and _is_opening_mark(source, token)
        previous = token
    return "".join(parts)


def _touches_next(source: Source, i: int) -> bool:
    """Whether the Dutch text has no space between a token and the next."""
    tokens = source.tokens
    return 0 <= i < len(tokens) - 1 and tokens[i].end == tokens[i + 1].start


def _is_opening_mark(source: Source, mark: int) -> bool:
    """Whether a mark clings to what follows it, as an opening bracket or quote does."""
    return _touches_next(source, mark) and not _touches_next(source, mark - 1)
