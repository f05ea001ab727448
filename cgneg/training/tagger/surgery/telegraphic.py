"""The shapes of headlines, software messages and clinical notes, which leave words out.

Each function takes a simple clause, and gives a new sentence, or None if the clause does not suit.
"""

from cgneg.logic.categories import Atom, Category, Slot
from cgneg.training.tagger.examples import Labelled, Sentence, rederived
from cgneg.training.tagger.surgery.splicing import (
    after_mark,
    alone,
    append,
    below,
    category_at,
    dependents,
    insert,
    less_slot,
    phrase_at,
    prepend,
    replaced,
    root_of,
    with_category,
    with_role,
    without,
)
from cgneg.training.tagger.surgery.stock import Stock, has_feature, is_noun
from cgneg.training.treebanks.trees import ROOT, featured

LIST_LENGTHS = (2, 2, 3, 3, 3, 4, 5)
WITH_OBJECT = Category(featured("vp", "form", "pt"), left=(Slot(Category(Atom("np")), "obj"),))


def opening_subject(clause: Sentence) -> int | None:
    """The place of the subject, if the clause opens with it and the finite verb comes next."""
    verb = root_of(clause)
    subjects = dependents(clause, verb, "su")
    if subjects and below(clause, subjects[0]) == list(range(verb)):
        return subjects[0]
    return None


def without_subject(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Kan het bestand niet openen*; *Denies fever*."""
    subject, verb = opening_subject(clause), root_of(clause)
    if subject is None or not (stock.has_pinned(clause[verb:]) or stock.chance(0.4)):
        return None
    category = less_slot(category_at(clause, verb), "su")
    if stock.lexicon.members("bracketed"):
        # In a verb-second language, any verb-first clause without a subject has this atom.
        category = category._replace(result=featured("s", "clause", "imp"))
    elif clause[verb].form.lower() in stock.base_forms:
        return None  # it would read as a command
    rest = without(with_category(clause, verb, category), below(clause, subject))
    return rederived(_less_articles(rest, stock) if stock.chance(0.3) else rest, stock.rules)


def without_articles(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Kabinet grijpt niet in bij staking*."""
    shorter = _less_articles(clause, stock)
    return rederived(shorter, stock.rules) if len(shorter) < len(clause) else None


def _less_articles(clause: Sentence, stock: Stock) -> Sentence:
    articles = (i for i, w in enumerate(clause) if w.role == "det" and stock.is_in(w, "article"))
    return without(clause, (j for i in articles for j in below(clause, i)))


def without_copula(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Lever niet vergroot*; *Lungs clear*. The predicate heads the sentence."""
    clause = _less_articles(clause, stock)
    subject, copula = opening_subject(clause), root_of(clause)
    predicates = dependents(clause, copula, "pred", "vc")
    if subject is None or len(predicates) != 1 or not is_noun(clause[subject]):
        return None
    top = clause[predicates[0]]
    stative = has_feature(top, "pred") or has_feature(top, "pass")
    if not stative or not stock.is_in(clause[copula], "copula"):
        return None
    lowered = tuple(
        word._replace(head=predicates[0]) if word.head == copula and word is not top else word
        for word in clause
    )
    rest = without(lowered, range(copula + 1))
    if not stock.has_pinned(clause) and stock.chance(0.4):
        at = root_of(rest) if has_feature(top, "pass") else 0
        rest = insert(rest, at, stock.negation(), root_of(rest))
    noun = phrase_at(clause, subject)
    if stock.lexicon.members("bracketed") and str(top.category) == "vp[pass]":
        # Where objects precede their verb, this is a participle with its object.
        rest = with_category(rest, root_of(rest), WITH_OBJECT)
        return rederived(prepend(with_role(noun, "obj"), rest), stock.rules)
    predicate = rederived(rest, stock.rules)
    return predicate and prepend(noun, predicate)


def bare_list(_: Sentence, stock: Stock) -> Sentence | None:
    """*Geen koorts, hoest of benauwdheid*; *No murmurs, rubs, or gallops*."""
    return rederived(_list(stock, denied=stock.chance(0.8)), stock.rules)


def with_list(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Hij drinkt geen thee of koffie*; *Denies fever, chills and pain*."""
    places = [i for i, w in enumerate(clause) if w.role in ("obj", "pobj") and is_noun(w)]
    if not places:
        return None
    noun = stock.pick(places)
    span, host = below(clause, noun), clause[noun].head or 0
    rest = without(clause, span)
    items = _list(stock, denied=not stock.has_pinned(rest) and stock.chance(0.4))
    under = host if host < noun else host - len(span)
    listed = insert(rest, span[0], with_role(items, clause[noun].role or ""), under)
    if stock.chance(0.4):
        return without_subject(listed, stock)
    return rederived(listed, stock.rules)


def _list(stock: Stock, denied: bool) -> Sentence:
    """Bare nouns with commas between them, and mostly a coordinator before the last."""
    items, *middle, last = (stock.pick(stock.nouns) for _ in range(stock.pick(LIST_LENGTHS)))
    for noun in middle:
        items = append(items, after_mark(",", with_role(noun, "conj")))
    last = with_role(last, "conj")
    if stock.chance(0.1):
        last = after_mark(",", last)
    else:
        last = prepend(stock.coordinator("listing"), last)
        if middle and stock.chance(0.3):
            last = after_mark(",", last)
    items = append(items, last)
    return denied_noun(items, stock) if denied else items


def denied_noun(noun: Sentence, stock: Stock) -> Sentence:
    """The noun with a negative determiner."""
    return prepend(alone(stock.pick(stock.denying_determiners), "det"), noun)


def field_and_answer(_: Sentence, stock: Stock) -> Sentence | None:
    """*Bloedtransfusie: nee*; *Allergies: none*."""
    form = stock.member("short-answer")
    spelled = form.capitalize() if stock.chance(0.3) else form
    answer = Labelled(spelled, "", None, ROOT, Category(Atom("adv")), "glue")
    return rederived(append(stock.pick(stock.nouns), after_mark(":", (answer,))), stock.rules)


def findings(clause: Sentence, stock: Stock) -> Sentence | None:
    """*Lever niet vergroot, geen koorts, wel hoest*: verbless remarks in a row."""
    note = _finding(clause, stock)
    for _ in range(stock.pick((1, 1, 2))):
        finding = _finding(stock.pick(stock.clauses), stock)
        alike = is_noun(note[root_of(note)]) and is_noun(finding[root_of(finding)])
        note = append(note, after_mark(",", with_role(finding, "conj" if alike else "glue")))
    top = root_of(note)
    return replaced(note, top, note[top]._replace(role="root"))


def _finding(clause: Sentence, stock: Stock) -> Sentence:
    """One verbless remark, from this clause or else from others."""
    if stock.chance(0.5):
        for _ in range(20):
            if remark := without_copula(clause, stock):
                return remark
            clause = stock.pick(stock.clauses)
    noun = stock.pick(stock.nouns)
    if stock.lexicon.members("affirming") and stock.chance(0.25):
        return prepend(affirmation(stock, "mod"), noun)
    return denied_noun(noun, stock)


def affirmation(stock: Stock, role: str) -> Sentence:
    """An adverb that affirms, in contrast with a negation: *wel*."""
    return (Labelled(stock.member("affirming"), "", "ADV", ROOT, Category(Atom("adv")), role),)
