"""The shapes in which a negation is easily given to the wrong word.

Each function takes a simple clause, and gives a new sentence, or None if the clause does not suit.
"""

from cgneg.logic.categories import Atom, Category, Slot
from cgneg.training.tagger.examples import Labelled, Sentence, rederived
from cgneg.training.tagger.induction import LEANING
from cgneg.training.tagger.surgery.splicing import (
    after_mark,
    append,
    below,
    category_at,
    dependents,
    insert,
    less_slot,
    prepend,
    replaced,
    root_of,
    select,
    with_category,
    with_gap,
    with_role,
    without,
)
from cgneg.training.tagger.surgery.stock import Stock, is_noun
from cgneg.training.tagger.surgery.telegraphic import affirmation, denied_noun, opening_subject
from cgneg.training.treebanks.trees import ROOT, featured

NOUN_PHRASE = Category(Atom("np"))
INTRANSITIVE = Category(featured("s", "clause", "main"), left=(Slot(NOUN_PHRASE, "su"),))
LONGEST_FRONTED = 6  # words


def _contrastable(clause: Sentence, stock: Stock) -> list[int]:
    """The places of the verbs' own phrases that another phrase could be set against."""
    if stock.has_pinned(clause):
        return []
    return [
        i
        for i, word in enumerate(clause)
        if word.role in ("su", "obj", "pred", "mod")
        and category_at(clause, word.head or 0).atom.name in ("s", "vp")
        and stock.is_contrastable(clause, i)
        and not dependents(clause, i, "conj")
    ]


def denied_afterthought(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Ik bel Jan, niet Piet*; *Hij heeft hoofdpijn maar geen koorts*."""
    final = [i for i in _contrastable(clause, stock) if below(clause, i)[-1] == len(clause) - 1]
    if not final:
        return None
    first = stock.pick(final)
    if clause[first].role == "obj" and is_noun(clause[first]) and stock.chance(0.4):
        second = denied_noun(stock.pick(stock.nouns), stock)
    else:
        second = prepend(stock.negation(), stock.rival(clause, first))
    coordinated = stock.chance(0.5)
    if coordinated:
        second = prepend(stock.coordinator("opposing"), second)
    if not coordinated or stock.chance(0.5):
        second = after_mark(",", second)
    return rederived(insert(clause, len(clause), with_role(second, "conj"), first), stock.rules)


def correction(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Hij komt niet vandaag maar morgen*; *Not John but Mary called*."""
    places = _contrastable(clause, stock)
    if not places:
        return None
    first = stock.pick(places)
    span = below(clause, first)
    second = prepend(stock.coordinator("correcting"), with_role(stock.rival(clause, first), "conj"))
    if stock.chance(0.4):
        second = after_mark(",", second)
    both = insert(clause, span[-1] + 1, second, first)
    return rederived(insert(both, span[0], stock.negation(), first), stock.rules)


def ellipsis(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Jan slaapt, maar Marie niet*; *John sleeps, but Mary does not*."""
    keeps_verb = stock.lexicon.members("elliptic-verb")
    remnant = (
        _subject_and_auxiliary(clause, stock) if keeps_verb else _phrase_and_particle(clause, stock)
    )
    if remnant is None:
        return None
    second = prepend(stock.coordinator("opposing"), with_role(remnant, "conj"))
    if stock.chance(0.7):
        second = after_mark(",", second)
    return rederived(append(clause, second), stock.rules)


def _subject_and_auxiliary(clause: Sentence, stock: Stock) -> Sentence:
    finite = clause[root_of(clause)]
    form = finite.form if stock.is_in(finite, "elliptic-verb") else stock.member("pro-verb")
    verb = (Labelled(form, "", None, ROOT, INTRANSITIVE),)
    remnant = prepend(stock.phrase("su", "np"), verb)
    if stock.has_pinned(clause):
        return remnant
    negation = stock.negation()[0]._replace(form=stock.member("verbal-negation"))
    return append(remnant, (negation,))


def _phrase_and_particle(clause: Sentence, stock: Stock) -> Sentence | None:
    if stock.has_pinned(clause):
        return append(stock.phrase("su", "np"), affirmation(stock, "remnant"))
    places = [i for i in _contrastable(clause, stock) if clause[i].role != "pred"]
    if not places:
        return None
    remnant = stock.rival(clause, stock.pick(places))
    return append(remnant, stock.negation())


def fronted_object(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Die appel eet Jan niet*, in a verb-second language."""
    subject, verb = opening_subject(clause), root_of(clause)
    verbs = [verb, *dependents(clause, verb, "vc")]
    objects = [i for owner in verbs for i in dependents(clause, owner, "obj")]
    if subject is None or len(objects) != 1 or not is_noun(clause[objects[0]]):
        return None
    # Something must show which phrase is the subject: its case, or the object's demonstrative.
    determiners = (clause[i] for i in dependents(clause, objects[0], "det"))
    pointed_at = any(stock.is_in(word, "demonstrative") for word in determiners)
    if not stock.is_in(clause[subject], "nominative") and not pointed_at:
        return None
    return _fronted(clause, subject, objects[0], stock)


def fronted_verb(clause: Sentence, stock: Stock) -> Sentence | None:
    """*De waarheid vertellen wilde hij niet*; *Gelezen heb ik het rapport niet*."""
    subject, verb = opening_subject(clause), root_of(clause)
    complements = dependents(clause, verb, "vc")
    if subject is None or complements != [len(clause) - 1] or clause[subject].tag != "PRON":
        return None
    (main,) = complements
    stranded = dependents(clause, main, "mod")
    objects = dependents(clause, main, "obj")
    if objects and stock.chance(0.6):
        # As in the treebank, an object that is left behind becomes the finite verb's.
        stranded += objects
        own = category_at(clause, verb)
        taking = own._replace(right=(Slot(NOUN_PHRASE, "obj"), *own.right))
        clause = with_category(clause, main, less_slot(category_at(clause, main), "obj"))
        clause = with_category(clause, verb, taking)
    for i in stranded:
        clause = replaced(clause, i, clause[i]._replace(head=verb))
    return _fronted(clause, subject, main, stock)


def _fronted(clause: Sentence, subject: int, top: int, stock: Stock) -> Sentence | None:
    """Move an argument to the front, and the subject to the place after the finite verb."""
    verb, front = root_of(clause), below(clause, top)
    if not stock.lexicon.members("bracketed") or len(front) > LONGEST_FRONTED:
        return None
    clause = _inverted(clause, top)
    opening = [*front, verb, *below(clause, subject)]
    moved = select(clause, [*opening, *(i for i in range(len(clause)) if i not in opening)])
    if not stock.has_pinned(moved) and stock.chance(0.6):
        negated = rederived(append(moved, stock.negation()), stock.rules)
        if negated:
            return negated
    return rederived(moved, stock.rules)


def _inverted(clause: Sentence, top: int) -> Sentence:
    """Relabel a clause as induction would if it opened with the argument at `top`.

    The finite verb takes its own argument on its left. That of another verb leaves a gap there.
    """
    verb, owner, role = root_of(clause), clause[top].head or 0, clause[top].role
    own = category_at(clause, verb)
    verb_first = Category(featured("s", "clause", "q"), right=(*own.left, *own.right))
    if owner == verb:
        taken = tuple(slot for slot in own.right if slot.label == role)
        category = less_slot(verb_first, role)._replace(result=own.result, left=taken)
        return with_category(clause, verb, category)
    clause = with_category(clause, verb, verb_first)
    clause = with_category(clause, owner, with_gap(category_at(clause, owner), role))
    return replaced(clause, top, clause[top]._replace(head=verb, role="front"))


def verbal_subject(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Niet betalen is strafbaar*; *Not paying is an offence*."""
    verb = root_of(clause)
    if opening_subject(clause) != 0 or not stock.is_in(clause[0], "neuter-subject"):
        return None
    action = stock.phrase("vc", f"vp[{stock.member('subject-form')}]")
    if stock.chance(0.75):
        action = prepend(stock.negation(), action)
    slot = Slot(Category(category_at(action, root_of(action)).atom), "su")
    category = category_at(clause, verb)._replace(left=(slot,))
    predicate = without(with_category(clause, verb, category), range(verb))
    return rederived(prepend(with_role(action, "su"), predicate), stock.rules)


def name_of_common_words(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Het liedje van Doe Maar*: only its capitals show that this is a name."""
    names = [
        i
        for i, word in enumerate(clause)
        if i > 0 and word.tag == "PROPN" and word.role != "flat" and below(clause, i) == [i]
    ]
    source, length = stock.pick(stock.clauses), stock.pick((2, 2, 2, 3))
    start = stock.random.randrange(len(source))
    words = source[start : start + length]
    if not names or len(words) < length or stock.has_pinned(words):
        return None
    at = stock.pick(names)
    first, *rest = (word.form.capitalize() for word in words)
    parts = tuple(Labelled(form, "", "PROPN", ROOT, LEANING["flat"], "flat") for form in rest)
    renamed = replaced(clause, at, clause[at]._replace(form=first))
    return rederived(insert(renamed, at + 1, parts, at), stock.rules)
