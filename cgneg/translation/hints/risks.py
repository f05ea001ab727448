"""What a translator could get wrong about a negation, if anything."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.lexicon.cues import cue_words
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, tokens_of
from cgneg.logic.terms import subterms
from cgneg.logic.token_sets import contains, first_token, members
from cgneg.parsing.dependencies import ROOT
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.negations import Negation, Tokens
from cgneg.semantics.signatures import DENIED, Complement, SignedWord, signed_words
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token, is_word
from cgneg.translation.hints.hint_frames import frames_of

DOUBT = 0.75  # below this confidence, cgneg is not sure what a cue negates
_NEGATIVE_SIGNATURES = ("doubt", "hesitation", "prohibition")  # beside those that deny


class RiskKind(StrEnum):
    """The name of a risk, as the JSON record has it."""

    EMPHATIC = "emphatic"  # nooit geen geld
    EXPLETIVE = "expletive"  # wat heb ik niet gezien!
    DOUBLE = "double"  # niemand die hem niet kent
    DENYING_WORD = "denying-word"  # niet uitgesloten
    ELLIPSIS = "ellipsis"  # maar Marie niet
    MODAL = "modal"  # mag niet
    FAR = "far"  # ik ken de man die jij zag niet
    QUANTIFIER = "quantifier"  # veel boeken niet
    TWO_READINGS = "two-readings"  # niet … omdat
    INFINITIVE = "infinitive"  # beloofde niet te komen
    DOUBT = "doubt"


class Risk(NamedTuple):
    kind: RiskKind
    words: Tokens  # the other words that it is about: the modal, the quantifier, the other verb
    lemma: str = ""  # of the first of those


def risk_of(negation: Negation, analysis: Analysis) -> Risk | None:
    """The gravest risk of a negation; None if a note about it would only be noise."""
    if negation.affix:
        return None  # under another negation it is that one's risk
    if _is_code(negation.cue[0], analysis):
        return None
    return next(filter(None, (find(negation, analysis) for find in _FINDERS)), None)


def expletive_cues(analysis: Analysis) -> list[Tokens]:
    """The negation words that negate nothing, and do not stress an earlier negation either."""
    first = min((each.cue[0].number for each in analysis.negations), default=len(analysis.tokens))
    return [(analysis.tokens[leaf.head],) for leaf in _echoes(analysis) if leaf.head < first]


def _is_code(token: Token, analysis: Analysis) -> bool:
    """Whether a word has a capital inside its sentence, as the values None and False have."""
    before = analysis.tokens[token.number - 1].text if token.number else "."
    return token.text.istitle() and (is_word(before) or before in ",(")


def _echoes(analysis: Analysis) -> list[Leaf]:
    scopes, sense_of = analysis.meaning.scopes, analysis.grammar.composer.senses.of
    if not (scopes and scopes.literal):
        return []
    return [leaf for leaf in analysis.derivation.leaves if op.ECHO in sense_of(leaf).constants]


def _about(kind: RiskKind, word: int, analysis: Analysis) -> Risk:
    leaf = analysis.dependencies.leaves[word]
    return Risk(kind, (analysis.tokens[word],), leaf.lemma if leaf else "")


def _emphatic(negation: Negation, analysis: Analysis) -> Risk | None:
    """A later word repeats the negation, or the cue itself does: *nooit ofte nimmer*."""
    repeated = [t for t in negation.cue if fold(t.text) in cue_words(analysis.grammar.lexicon)]
    if len(repeated) > 1 and negation.cue[-1].number - negation.cue[0].number < len(negation.cue):
        return Risk(RiskKind.EMPHATIC, tuple(repeated[1:]))
    for echo in _echoes(analysis):
        earlier = [each for each in analysis.negations if each.cue[0].number < echo.head]
        if earlier and earlier[-1] is negation:
            return _about(RiskKind.EMPHATIC, echo.head, analysis)
    return None


def _double(negation: Negation, analysis: Analysis) -> Risk | None:
    """Another negation in this one's scope. An affix counts only as what is negated."""
    for other in analysis.negations:
        cue = other.cue[0]
        if other is negation or other.cue == negation.cue:
            continue
        is_under = _is_predicated(cue.number, negation, analysis) if other.affix else True
        if cue in negation.scope and is_under and not _is_outer(other, negation):
            return Risk(RiskKind.DOUBLE, other.cue)
    return None


def _is_outer(other: Negation, negation: Negation) -> bool:
    """Two negations of one clause are in each other's scope. The first one gets the hint."""
    return negation.cue[0] in other.scope and other.cue[0].number < negation.cue[0].number


def _is_predicated(word: int, negation: Negation, analysis: Analysis) -> bool:
    """Whether a word is what the negation is about, and no mere attribute in its clause."""
    tree, cue = analysis.dependencies, negation.cue[-1].number
    is_next = word - cue in (1, 2) and tree.roles[word] != "su"
    is_predicative = tree.roles[word] == "pred" and tree.clause_of(word) == tree.clause_of(cue)
    return is_next or is_predicative or analysis.tokens[word] in negation.event


def _denying_word(negation: Negation, analysis: Analysis) -> Risk | None:
    """A word such as *ontkennen* or *uitgesloten* is what the cue negates."""
    own = {*negation.predicate, *negation.event}
    for word in signed_words(analysis.sentence):
        token = analysis.tokens[first_token(word.word)]
        in_scope = token in negation.scope and _is_predicated(token.number, negation, analysis)
        if (token in own or in_scope) and token not in negation.cue and _denies(word, analysis):
            return _about(RiskKind.DENYING_WORD, token.number, analysis)
    return None


def _denies(word: SignedWord, analysis: Analysis) -> bool:
    signature, at = word.signature, first_token(word.word)
    leaf = analysis.dependencies.leaves[at]
    if leaf is None or _is_code(analysis.tokens[at], analysis):
        return False
    if leaf.category.atom.name == "n" and word.complement == Complement.CLAUSE:
        return False  # the noun in geen haast is not the adverb "almost"
    is_negative = signature.if_asserted == DENIED or signature.name in _NEGATIVE_SIGNATURES
    return is_negative and (leaf.is_verb or not _is_idiom(at, analysis))


def _ellipsis(negation: Negation, analysis: Analysis) -> Risk | None:
    """The cue stands in a remnant, or the remnant affirms what the cue denies."""
    scopes = analysis.meaning.scopes
    if not scopes or not analysis.meaning.has_ellipsis:
        return None
    for part in subterms(scopes.resolved):
        if not is_call(part, op.ELIDED):
            continue
        remnant, copied = tokens_of(part.head), tokens_of(part)
        is_copied = any(contains(copied & ~remnant, t.number) for t in negation.predicate)
        is_bare = negation.kind == "clausal" or not contains(remnant, negation.cue[0].number)
        if is_copied and (is_bare or negation.kind == "quantifier") and not negation.focus:
            return Risk(RiskKind.ELLIPSIS, tuple(analysis.tokens[i] for i in members(remnant)))
    return None


def _bare_remnant(negation: Negation, analysis: Analysis) -> Risk | None:
    """The cue ends a verbless stretch after a clause, whatever the parser made of that."""
    cue, tree = negation.cue[-1].number, analysis.dependencies
    if not analysis.grammar.lookup.is_adverbial_cue(fold(negation.cue[-1].text)):
        return None
    start = cue
    while start and is_word(analysis.tokens[start - 1].text) and tree.roles[start - 1] != "cc":
        start -= 1
    verbs = [leaf.head for leaf in analysis.derivation.leaves if _is_finite(leaf)]
    is_last = not any(map(is_word, _texts(analysis, cue + 1, cue + 2)))
    if is_last and start < cue and verbs and max(verbs) < start:
        return Risk(RiskKind.ELLIPSIS, analysis.tokens[start : cue + 1])
    return None


def _modal(negation: Negation, analysis: Analysis) -> Risk | None:
    modals, leaves = frames_of(analysis.grammar.language).modals, analysis.dependencies.leaves
    for token in negation.predicate:
        leaf = leaves[token.number]
        if leaf and leaf.lemma in modals and _governs(leaf, modals[leaf.lemma].before, analysis):
            return _about(RiskKind.MODAL, token.number, analysis)
    return None


def _governs(verb: Leaf, marker: str, analysis: Analysis) -> bool:
    """*Have* is a modal only before *to*."""
    following = analysis.tokens[verb.head + 1 : verb.head + 2]
    return not marker or [fold(token.text) for token in following] == [marker]


def _far(negation: Negation, analysis: Analysis) -> Risk | None:
    """A verb of another clause stands between the cue and its own nearest verb."""
    cue, own = negation.cue[0].number, [token.number for token in negation.predicate]
    if not own:
        return None
    nearest = min(own, key=lambda verb: abs(verb - cue))
    between = range(cue - 1, nearest, -1) if nearest < cue else range(cue + 1, nearest)
    leaves = analysis.dependencies.leaves
    for i in between:
        leaf = leaves[i]
        if leaf and _is_finite(leaf) and i not in own:
            return _about(RiskKind.FAR, i, analysis)
    return None


def _is_finite(leaf: Leaf) -> bool:
    return leaf.is_verb and leaf.category.atom.name == "s"


def _quantifier(negation: Negation, analysis: Analysis) -> Risk | None:
    """A word such as alle or veel in the negated clause itself, and not in one inside it."""
    quantifiers, tree = frames_of(analysis.grammar.language).quantifiers, analysis.dependencies
    clause = tree.clause_of(negation.cue[0].number)
    for token in negation.scope:
        form = _quantifier_name(token, negation, analysis)
        is_quantifier = form in quantifiers and not _is_idiom(token.number, analysis)
        if is_quantifier and tree.clause_of(token.number) == clause:
            return Risk(RiskKind.QUANTIFIER, (token,), form)
    return None


def _quantifier_name(token: Token, negation: Negation, analysis: Analysis) -> str:
    """Its form, with the next word in *al het*. A count before a plain negation is NUM."""
    tree, form = analysis.dependencies, fold(token.text)
    pair = " ".join(map(fold, _texts(analysis, token.number, token.number + 2)))
    if pair in frames_of(analysis.grammar.language).quantifiers:
        return pair
    leaf, noun = tree.leaves[token.number], tree.heads[token.number]
    is_count = bool(leaf and leaf.tag == "NUM") and tree.roles[token.number] == "num"
    is_before = token.number < negation.cue[0].number and negation.kind == "clausal"
    return "NUM" if is_count and is_before and tree.roles[noun] in ("su", "obj") else form


def _is_idiom(word: int, analysis: Analysis) -> bool:
    """Whether the word before it takes its force away: *at all*, *nog altijd*, *te veel*."""
    before = fold(analysis.tokens[word - 1].text) if word else ""
    return before in frames_of(analysis.grammar.language).unquantifying


def _two_readings(negation: Negation, analysis: Analysis) -> Risk | None:
    """A reason that follows the negation with no comma, which would set it apart."""
    reasons, cue = frames_of(analysis.grammar.language).reasons, negation.cue[-1].number
    for token in analysis.tokens[cue + 1 :]:
        if not is_word(token.text):
            return None
        leaf = analysis.dependencies.leaves[token.number]
        is_adverbial = analysis.dependencies.roles[token.number] == "mod"
        is_clause = leaf is not None and leaf.category.atom.name in ("advcl", "vp") and is_adverbial
        if fold(token.text) in reasons and is_clause and negation.kind != "quantifier":
            return Risk(RiskKind.TWO_READINGS, (token,))
    return None


def _infinitive(negation: Negation, analysis: Analysis) -> Risk | None:
    """In *beloofde niet te komen* the cue stands between two verbs, and may be either's."""
    tree, cue = analysis.dependencies, negation.cue[0].number
    members_of = analysis.grammar.lexicon.members
    if not members_of("bracketed") or negation.kind == "constituent":
        return None
    raising, either = members_of("raising"), frames_of(analysis.grammar.language).full_verbs
    for leaf in analysis.derivation.leaves:
        governor = tree.heads[leaf.head]
        verb = tree.leaves[governor] if governor != ROOT else None
        is_clause = any(map(leaf.category.atom.has, members_of("infinitive-clause")))
        if not (verb and is_clause and tree.roles[leaf.head] in ("vc", "comp")):
            continue
        if verb.category.atom.name != "s" or (verb.lemma in raising and verb.lemma not in either):
            continue
        if governor < cue < leaf.head and all(map(is_word, _texts(analysis, governor, cue))):
            infinitive = next((i for i, h in enumerate(tree.heads) if h == leaf.head), leaf.head)
            is_of_verb = analysis.tokens[governor] in negation.predicate
            return _about(RiskKind.INFINITIVE, infinitive if is_of_verb else governor, analysis)
    return None


def _texts(analysis: Analysis, start: int, end: int) -> list[str]:
    return [token.text for token in analysis.tokens[start:end]]


def _doubt(negation: Negation, analysis: Analysis) -> Risk | None:
    """cgneg's own doubt counts where there is another verb that the cue could negate."""
    if negation.confidence >= DOUBT:
        return None
    for other in (other for rival in analysis.rivals for other in rival.negations):
        if other.cue == negation.cue and not set(other.predicate) & set(negation.predicate):
            return Risk(RiskKind.DOUBT, other.predicate)
    leaves = analysis.derivation.leaves
    verbs = (analysis.tokens[x.head] for x in leaves if x.is_verb and x.tag.startswith("VERB"))
    has_other_verb = any(verb not in negation.predicate for verb in verbs)
    return Risk(RiskKind.DOUBT, ()) if has_other_verb else None


_FINDERS: tuple[Callable[[Negation, Analysis], Risk | None], ...] = (
    _emphatic,
    _double,
    _denying_word,
    _ellipsis,
    _bare_remnant,
    _modal,
    _far,
    _quantifier,
    _two_readings,
    _infinitive,
    _doubt,
)
