"""Modals, quantifiers and reasons, whose order with a negation a translation can turn round."""

from itertools import pairwise

from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.negations import Negation, Tokens
from cgneg.translation.hints.hint_frames import ModalFrame
from cgneg.translation.hints.risk_kinds import HintedSentence, Risk, RiskKind, Variety

NUMERAL = "NUM"  # the tag, and the name under which hints.toml has any count
LONGEST_OPENER = 3  # words: als gevolg van
_ARGUMENTS = "su", "obj", "iobj"


def modal(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """A modal is among the negated verbs: *mag niet*, *hoeft niet*."""
    if negation.focus and _follows_all_verbs(negation):
        return None  # must be a list, not a string
    for token in negation.predicate:
        frame = sentence.frames.modals.get(sentence.lemma(token.number))
        if frame and _is_modal(token.number, frame, sentence):
            return sentence.risk(RiskKind.MODAL, token.number)
    for leaf in sentence.analysis.derivation.leaves:
        if leaf.lemma in sentence.frames.licensed and sentence.tokens[leaf.head] in negation.scope:
            has_own = any(
                sentence.tokens[leaf.head] in n.predicate for n in sentence.analysis.negations
            )
            return None if has_own else sentence.risk(RiskKind.MODAL, leaf.head)
    return None


def _follows_all_verbs(negation: Negation) -> bool:
    return len(negation.predicate) > 1 and negation.predicate[-1].number < negation.cue[0].number


def _is_modal(verb: int, frame: ModalFrame, sentence: HintedSentence) -> bool:
    """*Have* is a modal only right before *to*, and *dienen* only if it has a *te*."""
    if frame.takes:
        return any(sentence.words[i] == frame.takes for i in sentence.under(verb, "vc", "comp"))
    return not frame.before or sentence.word(verb + 1) == frame.before


def quantifier(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """A word such as *alle* or *veel* in the negated clause itself, and not in one inside it."""
    tree, cue, starts = sentence.tree, negation.cue[0].number, sentence.frames.quantifier_starts
    for i, word in enumerate(sentence.words):
        leaf = tree.leaves[i]
        if word not in starts and not (leaf and leaf.tag == NUMERAL):
            continue
        form = _quantifier_form(i, sentence)
        if not form or sentence.is_idiom(i) or tree.clause_of(i) != tree.clause_of(cue):
            continue
        if _interacts(i, form, negation, sentence):
            return Risk(RiskKind.QUANTIFIER, sentence.tokens[i : i + len(form.split())], form)
    return None


def _quantifier_form(i: int, sentence: HintedSentence) -> str:
    """The name under which hints.toml has the quantifier that starts here, or ""."""
    quantifiers, word = sentence.frames.quantifiers, sentence.words[i]
    for form in (f"{word} {sentence.word(i + 1)}", sentence.tokens[i].text.lower(), word):
        if form in quantifiers:
            return form
    return NUMERAL if sentence.tag(i) == NUMERAL and NUMERAL in quantifiers else ""


def _interacts(i: int, form: str, negation: Negation, sentence: HintedSentence) -> bool:
    """Whether a quantifier stands where its order with the negation matters."""
    frame, cue = sentence.frames.quantifiers[form], negation.cue[0].number
    tree = sentence.tree
    if tree.roles[cue] == "det" and i == cue + 1:
        return False  # geen enkele fout
    if i > cue:
        is_near = i == negation.cue[-1].number + 1 or not frame.adjacent
        return bool(frame.under) and is_near and sentence.tokens[i] in negation.scope
    if not frame.over or (frame.adjacent and i + len(form.split()) != cue):
        return False
    if not frame.counts:
        return sentence.tokens[i] in negation.scope or (
            tree.roles[i] == "mod" and sentence.is_verb(tree.heads[i])
        )
    if frame.objects:
        return negation.kind == "clausal" and tree.roles[tree.heads[i]] == "obj"
    return _counts_argument(i, form, sentence)


def _counts_argument(word: int, form: str, sentence: HintedSentence) -> bool:
    """Whether a word says how many of a subject, an object or some occasions there are."""
    tree, phrase = sentence.tree, word
    if form == NUMERAL and sentence.word(word - 1) in sentence.frames.definite:
        return False  # de twee broers
    while tree.heads[phrase] != ROOT and not sentence.is_verb(tree.heads[phrase]):
        if tree.heads[phrase] < phrase and not _is_measure(tree.heads[phrase], word, sentence):
            return False  # lijn 5; mijn zoon van vier
        phrase = tree.heads[phrase]
    if (
        form == NUMERAL
        and phrase == word
        and sentence.word(word + 1) not in sentence.frames.partitive
    ):
        return False
    return tree.roles[phrase] in _ARGUMENTS or sentence.lemma(phrase) in sentence.frames.occasions


def _is_measure(head: int, word: int, sentence: HintedSentence) -> bool:
    """Whether an earlier head belongs to the amount itself: *een paar*, *meer dan tien*."""
    return not sentence.tag(head).startswith(("NOUN", "PROPN")) and word - head <= 2


def reason(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """A reason follows the negation with no comma, which would set it apart."""
    frames, cue = sentence.frames, negation.cue[-1].number
    if frames.reason_words.isdisjoint(sentence.words):
        return None
    for i in range(cue + 1, len(sentence.words)):
        if not sentence.tree.leaves[i]:
            return None
        if sentence.words[i] in frames.reason_words and (opener := _opener(i, negation, sentence)):
            contrasting = sentence.lexicon.members("contrasting")
            later = pairwise(sentence.words[i:])
            is_corrected = any(a in contrasting and b in frames.reason_words for a, b in later)
            variety = Variety.CORRECTED if is_corrected else Variety.USUAL
            return Risk(RiskKind.TWO_READINGS, opener, "", variety)
    return None


def _opener(i: int, negation: Negation, sentence: HintedSentence) -> Tokens:
    """The words from here on that open a reason for the negated clause; none if these do not."""
    verbs = [token.number for token in negation.predicate if sentence.is_verb(token.number)]
    start = max([*verbs, negation.cue[-1].number]) + 1
    if not verbs or any(map(sentence.is_finite, range(start, i))):
        return ()  # it is the reason of a later clause
    for end in range(i + 1, i + LONGEST_OPENER + 1):
        if " ".join(sentence.words[i:end]) in sentence.frames.reasons:
            return sentence.tokens[i:end]
    return sentence.tokens[i : i + 1] if _gives_reason(i, verbs, sentence) else ()


def _gives_reason(i: int, verbs: list[int], sentence: HintedSentence) -> bool:
    """Whether a word with other uses too, such as *door* or *om*, gives a reason here."""
    frames, tree, word = sentence.frames, sentence.tree, sentence.words[i]
    objects = sentence.under(i, "pobj")
    if word in frames.causes:
        return bool(objects) and _is_cause(objects[0], verbs, sentence)
    if tree.roles[i] != "mod" or not sentence.is_verb(tree.heads[i]):
        return False
    if word not in frames.motive_prepositions | frames.purposes:
        return False
    if objects:
        return _is_motive(word, objects[0], verbs[-1], sentence)
    return word in frames.purposes and sentence.is_verb(i) and _is_purpose(i, verbs[-1], sentence)


def _is_purpose(opener: int, verb: int, sentence: HintedSentence) -> bool:
    """Whether an infinitive says what for, and completes no word: *in staat om*, *schaamt om*."""
    if sentence.under(verb, "refl"):
        return False
    if sentence.lemma(verb) not in sentence.frames.having:
        return True
    follows_noun = sentence.tag(opener - 1).startswith(("NOUN", "ADJ"))
    return not follows_noun and not sentence.under(verb, "obj")


def _is_motive(preposition: str, noun: int, verb: int, sentence: HintedSentence) -> bool:
    """Whether a phrase says what moved someone: *uit liefde*, *om zijn kennis*."""
    frames = sentence.frames
    if preposition not in frames.purposes:
        return sentence.lemma(noun) in frames.motives
    is_time = sentence.lemma(noun) in sentence.lexicon.members("time")
    is_thing = sentence.tag(noun).startswith("NOUN") and not is_time
    return is_thing and sentence.lemma(verb) not in frames.concerning


def _is_cause(noun: int, verbs: list[int], sentence: HintedSentence) -> bool:
    """Whether the object of *door* is a cause, and neither a path nor the agent of a passive."""
    leaves = (sentence.tree.leaves[verb] for verb in verbs)
    if any(leaf and leaf.category.atom.has("pass") for leaf in leaves):
        return False
    if not sentence.frames.causative.isdisjoint(map(sentence.lemma, verbs)):
        return False
    is_person = sentence.lemma(noun) in sentence.lexicon.members("animate")
    is_path = sentence.whole_lemma(verbs[-1]) in sentence.frames.moving
    return sentence.tag(noun).startswith(("NOUN", "VERB")) and not is_person and not is_path
