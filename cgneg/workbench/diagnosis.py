"""Why a sentence has no parse, and what the parser can make of a word."""

from collections.abc import Iterator
from itertools import islice

from cgneg.analysis import FULL, Analysis
from cgneg.display.terminal import words
from cgneg.logic.categories import SCHEMA, Atom, Category, Slot, unify, unify_atoms
from cgneg.logic.printing import show
from cgneg.logic.token_sets import members
from cgneg.parser import Parser
from cgneg.parsing.derivations import Leaf, Node, nodes
from cgneg.text.spelling import fold

Rows = Iterator[tuple[str, str]]
REASONS = 3  # for each piece
GUESSES, WORST_GUESS = 6, 5.0  # how many are listed, and up to what cost
CLASH, UNFINISHED, OTHER = range(3)  # how near a neighbour comes to what is wanted


def why(analysis: Analysis) -> Rows:
    if not analysis.derivation.pieces:
        yield analysis.status, analysis.error or "it has no words"
        return
    if unknown := analysis.unknown:
        guessed = " (the model guesses their categories)" * bool(analysis.parser.search)
        yield "unknown", ", ".join(token.text for token in unknown) + guessed
    if analysis.status == FULL:
        yield FULL, f"one derivation spans it, as {analysis.derivation.pieces[0].category}"
        return
    pieces = sorted(analysis.derivation.pieces, key=lambda piece: piece.tokens & -piece.tokens)
    known = [piece for piece in pieces if not _is_blank(piece, analysis)]
    for piece in sorted(known, key=lambda piece: -piece.tokens.bit_count()):
        yield "piece", f"{_said(piece, analysis)} : {piece.category}"
    for cue, verb in analysis.derivation.strays:
        yield "misplaced", f"“{_said(cue, analysis)}” cannot negate “{_said(verb, analysis)}” here"
    reasons = [reason for piece in known for reason in _wants(piece, analysis)]
    yield from (("missing", reason) for reason in reasons)
    if len(pieces) == 1 == len(known):
        roots = " or ".join(str(root.category) for root in analysis.parser.lexicon.roots) or "s"
        yield "whole", f"this is {pieces[0].category}, and a sentence is {roots}"
    elif not reasons and known == pieces:
        yield "apart", "no piece takes its neighbour, and no rule joins them"


def _is_blank(node: Node, analysis: Analysis) -> bool:
    """A word that has no category at all."""
    return isinstance(node, Leaf) and not (node.entry.words or analysis.parser.search)


def _said(node: Node, analysis: Analysis) -> str:
    own = members(node.tokens)
    places = [leaf.head for leaf in analysis.derivation.leaves if own[0] < leaf.head < own[-1]]
    tokens = [analysis.tokens[i] for i in own]
    return (
        words(tokens) if set(places) - set(own) else analysis.text[tokens[0].start : tokens[-1].end]
    )


def _neighbours(piece: Node, forward: bool, analysis: Analysis) -> list[Node]:
    """The phrases that touch a piece on one side, the largest first."""
    own = members(piece.tokens)
    spoken = members(sum(leaf.tokens for leaf in analysis.derivation.leaves))
    beyond = (
        [i for i in spoken if i > own[-1]][:1]
        if forward
        else [i for i in spoken if i < own[0]][-1:]
    )
    phrases = (node for other in analysis.derivation.pieces for node in nodes(other))
    return [node for node in phrases if [members(node.tokens)[0 if forward else -1]] == beyond]


def _wants(piece: Node, analysis: Analysis) -> list[str]:
    """A word on its own may have any of its written categories."""
    categories = [piece.category]
    if isinstance(piece, Leaf) and len(piece.entry.words) == 1:
        entries = analysis.parser.lookup.entries(piece.entry.words[0])
        categories += [entry.category for entry in entries if not entry.words[1:]]
    found: dict[str, int] = {}
    for forward, side in ((True, "right"), (False, "left")):
        near = _neighbours(piece, forward, analysis)
        for category in categories:
            for slot in (category.right if forward else category.left)[:1]:
                if miss := _nearest_miss(slot, near, analysis):
                    wanted = f"“{_said(piece, analysis)}” wants {slot.category} on its {side}"
                    found[f"{wanted}, but {miss[1]}"] = miss[0]
    nearest = min(found.values(), default=OTHER)
    return [reason for reason, miss in found.items() if miss == nearest][:REASONS]


def _nearest_miss(slot: Slot, near: list[Node], analysis: Analysis) -> tuple[int, str] | None:
    wanted, misses = slot.category, []
    for node in near:
        said = f"“{_said(node, analysis)}”"
        if _is_blank(node, analysis):
            misses.append((OTHER, f"{said} is unknown"))
            continue
        guises = (guise.category for guise in analysis.parser.rules.as_argument(node.category))
        alike = [c for c in guises if wanted.atom.name in (c.atom.name, SCHEMA) and not c.modifies]
        if any(_fits(slot, category) for category in alike):
            if node in analysis.derivation.pieces:
                return None
            misses.append((OTHER, f"{said} is part of another phrase"))
        elif node.category in alike and (clash := _clash(wanted.atom, node.category.atom)):
            misses.append((CLASH, f"{said} is {node.category}: {clash}"))
        else:
            misses.append(
                (UNFINISHED if node.category in alike else OTHER, f"{said} is {node.category}")
            )
    return min(misses, key=lambda miss: miss[0], default=(OTHER, "nothing stands there"))


def _fits(slot: Slot, category: Category) -> bool:
    if slot.category.atom.name == SCHEMA:
        return True
    if slot.composes:
        return unify_atoms(slot.category.atom, category.atom, {}, {})
    return unify(slot.category, category, {}, {})


def _clash(wanted: Atom, found: Atom) -> str:
    own = dict(found.features)
    return "; ".join(
        f"its {name or 'feature'} is {'|'.join(own[name])}, not {'|'.join(values)}"
        for name, values in wanted.features
        if not unify_atoms(Atom(found.name, ((name, values),)), found, {}, {})
    )


def functors(word: str, parser: Parser, context: Analysis | None = None) -> Rows:
    """The written entries, and the model's guesses: in the context, if the word is in it."""
    folded = fold(word)
    written = parser.lookup.entries(folded)[::-1]
    for entry in sorted(written, key=lambda entry: len(entry.words)):
        options = ", ".join(filter(None, [entry.name, *map(" ".join, entry.guards)]))
        parts = (
            " ".join(entry.words),
            options and f"{{{options}}}",
            "::" if entry.pinned else ":",
            str(entry.category),
            entry.term and f": {show(entry.term)}",
        )
        yield "entry", " ".join(part for part in parts if part)
    for affix in parser.lookup.affixes(folded):
        yield "affix", f"{affix.prefix}-{affix.suffix} {{{affix.name}}} : {affix.category}"
    if parser.search and not parser.lexicon.pins(folded):
        yield from (("guess", str(c)) for c in islice(_guesses(word, parser, context), GUESSES))


def _guesses(word: str, parser: Parser, context: Analysis | None) -> Iterator[Category]:
    from cgneg.parsing.chart import CATEGORY, SOURCE, START
    from cgneg.parsing.words import words_of

    assert parser.search
    around = [context.tokens] if context and not context.error else []
    for sentence in map(words_of, [*around, parser.tokenise(word)]):
        spoken = [sentence.folded[place] for place in sentence.places]
        if fold(word) in spoken:
            (scored,), at = parser.search.score([sentence]), spoken.index(fold(word))
            order = scored.leaf_costs.argsort()
            for row in scored.leaves[order[scored.leaf_costs[order] <= WORST_GUESS]]:
                if row[START] == at and row[SOURCE] < 0:
                    yield parser.search.tables.categories[row[CATEGORY]]
            return
