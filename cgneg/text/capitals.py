"""What capitals show: which words may be names."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby, pairwise

from cgneg.text.tokens import Token, is_word


def is_capitalised(word: str) -> bool:
    """Whether a word has a capital as a name does: *Jan*, but not *NIET* or *I*."""
    return word[0].isupper() and not word.isupper()


def is_opening(tokens: Sequence[Token], i: int) -> bool:
    """Whether any word could have a capital here: at the start, or after a mark but a comma."""
    return i == 0 or not (is_word(tokens[i - 1].text) or tokens[i - 1].text == ",")


def is_title(tokens: Sequence[Token], minor_words: Container[str]) -> bool:
    """Whether All Words Have Capitals, but for Minor Ones."""
    return all(token.text in minor_words for token in tokens if token.text.islower())


def capitalised_runs(tokens: Sequence[Token]) -> Iterator[range]:
    """The numbers of each two or more capitalised words in a row."""
    capitals = map(str.isupper, [token.text[0] for token in tokens])
    if (True, True) not in pairwise(capitals):  # as in most sentences, and quick to see
        return
    for has_capital, group in groupby(tokens, lambda token: is_capitalised(token.text)):
        if has_capital and len(run := list(group)) > 1:
            yield range(run[0].number, run[-1].number + 1)
