"""Writing CoNLL-U, with Universal Dependencies heads and relations from the derivation.

`render` writes one sentence, in any process. `document` then adds what depends on the
sentence's place in the input: its `sent_id`, and the input's comments and multiword tokens.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.formats.columns import Block, comment_key
from cgneg.logic.token_sets import count_tokens
from cgneg.parsing.universal.conversion import headed_by_first, universal
from cgneg.text.tokens import Token

EMPTY, NO_SPACE = "_", "SpaceAfter=No"
# The input's comments that would not be true of the output, or that are written anew.
_REPLACED = ("status", "error", "global.columns")


class ConlluRow(NamedTuple):
    id: str
    form: str
    lemma: str = EMPTY
    upos: str = EMPTY
    xpos: str = EMPTY
    feats: str = EMPTY
    head: str = EMPTY
    deprel: str = EMPTY
    deps: str = EMPTY
    misc: str = EMPTY

    def spaced(self, has_space_after: bool) -> "ConlluRow":
        """The row, with its last column saying whether a space follows."""
        notes = [note for note in self.misc.split("|") if note not in (EMPTY, NO_SPACE)]
        if not has_space_after:
            notes.append(NO_SPACE)
        return self._replace(misc="|".join(notes) or EMPTY)


def render(analysis: Analysis) -> str:
    """One sentence, as yet without a `sent_id`. CoNLL-U has no place for one without tokens."""
    tokens = analysis.tokens
    if not tokens:
        return ""
    comments = [f"# status = {analysis.status}"]
    if analysis.error:
        comments.append(f"# error = {_clean(analysis.error)}")
        words = headed_by_first(len(tokens), "dep", "X")
    else:
        words = universal(analysis.dependencies, analysis.grammar.lexicon)
    notes, leaves = _negation_notes(analysis), analysis.dependencies.leaves
    forms = [_clean(token.text) for token in tokens]
    spaces = [*map(_is_apart, tokens, tokens[1:], forms[1:]), True]
    rows = []
    for number, (form, word, leaf) in enumerate(zip(forms, words, leaves, strict=True)):
        lemma, misc = form, notes.get(number, [])
        if leaf and leaf.head == number:
            misc = [f"Category={str(leaf.category).replace('|', '+')}", *misc]
            if leaf.lemma != form and count_tokens(leaf.tokens) == 1:
                lemma = _clean(leaf.lemma)
        if not spaces[number]:
            misc = [*misc, NO_SPACE]
        head, last = word.head + 1, "|".join(misc) or EMPTY
        rows.append(
            f"{number + 1}\t{form}\t{lemma}\t{word.part}\t_\t_\t{head}\t{word.relation}\t_\t{last}"
        )
    return _written([f"# text = {_text(forms, spaces)}", *comments], rows)


def _negation_notes(analysis: Analysis) -> dict[int, list[str]]:
    """For each token, notes such as `Scope=1,2`, with the numbers of its negations."""
    notes: dict[int, list[str]] = {}
    for field in ("cue", "predicate", "scope"):
        numbers: dict[int, list[str]] = {}
        for number, negation in enumerate(analysis.negations, 1):
            for token in getattr(negation, field):
                numbers.setdefault(token.number, []).append(str(number))
        for index, own in numbers.items():
            notes.setdefault(index, []).append(f"{field.title()}={','.join(own)}")
    return notes


def _clean(text: str) -> str:
    """CoNLL-U wants composed accents and single spaces, and has no empty field."""
    if text.isascii() and text.isalnum():
        return text
    return unicodedata.normalize("NFC", " ".join(text.split())) or EMPTY


def _is_apart(token: Token, following: Token, its_form: str) -> bool:
    """A stray accent is set apart too, since it would combine with the character before it."""
    return token.end != following.start or unicodedata.combining(its_form[0]) > 0


def _text(forms: Iterable[str], spaces: Iterable[bool]) -> str:
    """The text that these forms spell. `spaces` says of each whether a space follows it."""
    pairs = zip(forms, spaces, strict=True)
    return "".join([form + " " if has_space else form for form, has_space in pairs]).rstrip()


def _text_of(rows: Sequence[ConlluRow]) -> str:
    spaces = [NO_SPACE not in row.misc.split("|") for row in rows]
    return _text([row.form for row in rows], spaces)


def _written(comments: Iterable[str], rows: Iterable[str]) -> str:
    return "\n".join([*comments, *rows]) + "\n\n"


def document(pieces: Iterable[str], given: Iterable[Block] | None = None) -> Iterator[str]:
    """A valid file, from one piece for each unit of the input: `render` of each of its parses.

    A sentence's id is the number of its unit, and `-2` is added for its second parse. `given`
    has the units that were read from columns, whose ids, comments and multiword tokens stay.
    """
    blocks = repeat(None) if given is None else given
    for number, (piece, block) in enumerate(zip(pieces, blocks, strict=False), 1):
        name = "_".join(((block and block.comment("sent_id")) or str(number)).split())
        for rank, sentence in enumerate(filter(None, piece.split("\n\n")), 1):
            own_id = f"# sent_id = {name}" if rank == 1 else f"# sent_id = {name}-{rank}"
            if block:
                yield _merged(sentence, own_id, block, with_comments=rank == 1)
            else:
                yield f"{own_id}\n{sentence}\n\n"


def _merged(sentence: str, own_id: str, block: Block, with_comments: bool) -> str:
    """A rendered sentence with its id, and what is kept of the block that it was read from."""
    lines = sentence.split("\n")
    rows = [ConlluRow(*line.split("\t")) for line in lines if not line.startswith("#")]
    text = _text_of(rows)
    if block.is_conllu:
        rows, text = _with_surface(rows, block)
    anew = {"sent_id": own_id, "text": f"# text = {text}"}
    comments = []
    if with_comments:
        for comment in block.comments:
            key = comment_key(comment)
            if key in anew:
                comments.append(anew.pop(key))
            elif key not in ("sent_id", "text", *_REPLACED):
                comments.append(unicodedata.normalize("NFC", comment))
    own = [line for line in lines if line.startswith("#") and comment_key(line) != "text"]
    return _written([*comments, *anew.values(), *own], map("\t".join, rows))


def _with_surface(words: Sequence[ConlluRow], block: Block) -> tuple[list[ConlluRow], str]:
    """The words with the block's multiword tokens and spacing, and the text that they spell."""
    rows: list[ConlluRow] = []
    surface: list[ConlluRow] = []
    for token in block.surface():
        inside = words[token.first : token.end]
        if len(inside) == 1:
            surface.append(inside[0].spaced(token.has_space_after))
            rows.append(surface[-1])
        else:
            whole = ConlluRow(f"{token.first + 1}-{token.end}", _clean(token.form))
            surface.append(whole.spaced(token.has_space_after))
            rows += surface[-1], *(word.spaced(True) for word in inside)
    return rows, _text_of(surface)
