"""Names, pronouns and descriptions: the referents that a predicate is said of."""

from typing import NamedTuple

from cgneg.logic.queries import head_of, is_call, rewritten, tokens_of
from cgneg.logic.terms import App, Const, E, Lam, T, Term, Var, subterms
from cgneg.semantics.entailment.drs import (
    NAMED,
    OBJECT,
    OCCASION,
    TRUE,
    Box,
    Fact,
    Kind,
    Mention,
    Referent,
    conjunction,
    equality,
    implication,
    introducing,
    new_referent,
    stating,
)
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.entailment.to_drs.term_parts import (
    THAT,
    conjuncts,
    is_individual,
    is_unsaid,
    variables,
)
from cgneg.text.spelling import fold

PLURAL = "more than one"


class Individual(NamedTuple):
    referent: Referent
    box: Box = TRUE  # what introduces it beside its predicate, if nothing higher up does


def individual(term: Term, at: Site, is_place: bool = False) -> Individual:
    """The referent of a term of type e. With `is_place`, a name is not taken for a person's."""
    match term:
        case Var() if term in at.bound:
            return Individual(at.bound[term])
        case Const() if not is_unsaid(term):
            return Individual(_named(term, at, is_place))
        case App(Const("ι"), (Lam(var, body),)):
            return _definite(term, var, body, at, is_place)
        case App(Const() as head, (Lam(var, body),)) if var.type == E:  # another(λx.man(x))
            referent = new_referent()
            return Individual(referent, _with_quality(head, described(var, body, referent, at), at))
        case App(Const() as head, parts):
            return _composite(head, parts, at)
    referent = new_referent()
    return Individual(referent, introducing(referent, equality(referent, referent, at.world)))


def description_of(var: Var, restrictor: Term | None, referent: Referent, at: Site) -> Box:
    """What a noun phrase says of a referent. That holds at any time."""
    description = at.sheet.described(var, restrictor)
    if description.is_empty:
        at.sheet.nounless.add(referent)
    if restrictor is None:
        return TRUE
    return at.describing(var, referent, description).draw(restrictor)


def described(var: Var, restrictor: Term | None, referent: Referent, at: Site) -> Box:
    """The box that introduces a referent with this description."""
    exists = equality(referent, referent, at.world)
    if restrictor is not None and is_time(restrictor, at):
        at.sheet.occasions.add(referent)
        return introducing(referent, Fact(OCCASION, Kind.LOGICAL, (referent, referent)))
    return conjunction(introducing(referent, exists), description_of(var, restrictor, referent, at))


def plurality(restrictor: Term, referent: Referent, at: Site) -> Box:
    """That a plural is about several: *the lungs* are not just *the left lung*."""
    if at.sheet.same_situation or not at.words.is_plural(restrictor):
        return TRUE
    return stating(Fact(PLURAL, Kind.LOGICAL, (referent, referent)))


def is_time(restrictor: Term, at: Site) -> bool:
    """Whether this is the unspoken noun of a word such as *nooit* or *always*."""
    if not at.words.speaks_of_occasions:
        return False
    heads = filter(None, map(head_of, conjuncts(restrictor)))
    return any(
        at.words.in_set(x, "occasion")
        and (at.words.kind(x) is not Kind.NOUN or at.words.is_idle(x))
        for x in heads
    )


def mention(var: Var, restrictor: Term, referent: Referent, at: Site) -> None:
    """Note that the other sentence may be about this individual too."""
    description = at.sheet.described(var, _with_denials_whole(restrictor, at))
    if description.is_portion:  # a group of men may be the men
        content = tuple(word for word in description.words if word not in description.nouns)
        nouns = tuple(word for word in content if word.kind is Kind.NOUN)[:1]
        description = description._replace(nouns=nouns or description.nouns, words=content)
    if nouns := description.nouns or description.words:  # de Kamer; de derde
        at.sheet.mentions.append(Mention(referent, nouns, description.words))


def _with_denials_whole(restrictor: Term, at: Site) -> Term:
    """Make one word of each denial: *the man who does not smoke* is not *the man who smokes*."""
    if "¬" not in at.words.constant_names:
        return restrictor
    return rewritten(
        restrictor, lambda x: Const(f"not {at.words.key(x)}", T) if is_call(x, "¬") else x
    )


def _named(name: Const, at: Site, is_place: bool) -> Referent:
    """A name or a pronoun stands for the same individual in both sentences."""
    referent, words = fold(name.name), at.words
    if words.in_set(name, "reflexive") and at.controller is not None:
        return at.controller
    if words.in_set(name, "personal"):  # jij, u and gij are one
        referent = words.first_synonym(name)
    if referent not in at.sheet.names:
        word, both = words.spelt(name.tokens), (referent, referent)
        facts = [equality(*both), Fact(referent, Kind.QUALITY, both, word=word)]
        is_proper = bool(name.tokens & words.tagged("PROPN"))
        if is_proper:
            facts.append(Fact(NAMED, Kind.LOGICAL, both, word=word))
        if (is_proper and not is_place) or words.in_set(name, "personal", "title"):
            facts += [Fact(noun, Kind.NOUN, both, word=word) for noun in words.members("person")]
        at.sheet.names[referent] = stating(*facts)
    return referent


def _definite(term: Term, var: Var, body: Term, at: Site, is_place: bool) -> Individual:
    """What a definite description says is so, whatever is negated round it."""
    if variables(term):  # *his mother*, after *every boy*
        referent = new_referent()
        return Individual(referent, described(var, body, referent, at))
    if not at.is_positive and _is_about_a_kind(body):
        at.sheet.note(f"it denies something of: {at.words.key(body)}")
    tokens = at.words.tokens_of(term)
    if tokens not in at.sheet.definite or not tokens:
        top = at.at_top()._replace(is_top=False)
        at.sheet.definite[tokens] = _bearer(var, body, top, is_place) or _the(var, body, top)
        if is_place and (whole := _whole_of(var, body, at)):
            at.sheet.wholes[at.sheet.definite[tokens]] = individual(whole, top, is_place).referent
    return Individual(at.sheet.definite[tokens])


def _whole_of(var: Var, description: Term, at: Site) -> Term | None:
    """The building of *the cellar of the building*: what is in the one is in the other."""
    calls = [x for x in conjuncts(description) if isinstance(x, App) and x.args[0] == var]
    if not any(is_call(x, *at.words.members("part-of-place")) for x in calls):
        return None
    owners = (x.args[-1] for x in calls if is_call(x, *at.words.members("of")))
    return next((x for x in owners if not variables(x) and not at.words.is_being(x)), None)


def _is_about_a_kind(description: Term) -> bool:
    """Whether this is as *the use of old cars*, which is not also *the use of cars*."""
    bare = set()  # the variables of its nouns without a determiner
    for part in subterms(description):
        match part:
            case App(Const("∃", _, tokens), (Lam(var, _),)) if not tokens:
                bare.add(var)
    for part in subterms(description):
        match part:
            case App(Const(name, _, tokens), (_, last)):
                if (tokens and last in bare) or (name == "for" and is_call(last, THAT)):
                    return True
    return False


def take_for_granted(whole: Term, at: Site) -> None:
    """*None of the guests* takes for granted that there are guests."""
    match whole:
        case App(_, (Lam(var, body),)) if not variables(whole):
            site = at.at_top().embedded()
            at.sheet.given.append(at.closed(described(var, body, new_referent(), site)))


def _the(var: Var, body: Term, at: Site) -> Referent:
    referent = new_referent()
    box = conjunction(described(var, body, referent, at), plurality(body, referent, at))
    at.sheet.projected.append(box)
    at.sheet.given.append(at.closed(box))
    mention(var, body, referent, at)
    unique = at.words.tokens_of(body) & at.words.tokens_in("unique")
    if unique and at.sheet.implies():  # whatever fits the description of *the only one* is that one
        other = new_referent()
        fitting = described(var, body, other, at.settling(unique).negated())
        is_same = stating(equality(other, referent))
        at.sheet.projected.append(implication(fitting, is_same, at.words.spelt(unique)))
    return referent


def _bearer(var: Var, body: Term, at: Site, is_place: bool) -> Referent | None:
    """The referent of a name that has more said of it, as in *Jan, die rookt*."""
    for part in conjuncts(body):
        match part:
            case App(Const("="), (first, Const() as name)) if first == var:
                if at.words.is_idle(name) or is_unsaid(name):
                    continue
                if is_place and any(_is_compound(other) for other in conjuncts(body)):
                    return _part_of(name, body, at)
                referent = _named(name, at, is_place)
                at.sheet.projected.append(description_of(var, body, referent, at))
                return referent
    return None


def _is_compound(term: Term) -> bool:
    """Whether a word stands beside a noun with no preposition, as *west* in *west Boston*."""
    return isinstance(term, App) and is_call(term, "of") and not tokens_of(term.head)


def _part_of(name: Const, body: Term, at: Site) -> Referent:
    """West Boston is not Boston, but what is in the one is in the other."""
    referent = at.words.key(body)
    at.sheet.names[referent] = stating(equality(referent, referent))
    at.sheet.wholes[referent] = _named(name, at, is_place=True)
    return referent


def _with_quality(word: Const, box: Box, at: Site) -> Box:
    if at.words.is_idle(word):
        return box
    state, (referent, *_) = new_referent(), box.referents
    spelt = at.words.spelt(word.tokens)
    fact = Fact(at.words.name(word), Kind.QUALITY, (state, referent), at.world, word=spelt)
    return conjunction(box, introducing(state, fact))


def _composite(head: Const, parts: tuple[Term, ...], at: Site) -> Individual:
    """An individual that some word makes of others. Nothing follows for those."""
    referent = new_referent()
    boxes = [_with_quality(head, introducing(referent, equality(referent, referent, at.world)), at)]
    for part in parts:
        if is_individual(part):
            other = individual(part, at)
            role = Fact(OBJECT, Kind.ROLE, (referent, other.referent), at.world)
            boxes += [other.box, stating(role)]
        else:
            boxes.append(stating(Fact(at.words.key(part), Kind.ROLE, (referent, referent))))
    return Individual(referent, conjunction(*boxes))
