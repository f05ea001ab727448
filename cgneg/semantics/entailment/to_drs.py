"""From a reading to its boxes. A predicate gets an event, and its modifiers are said of that."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from cgneg.errors import LimitError
from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic import operators as op
from cgneg.logic.terms import OR, PROPERTY, App, Const, E, Lam, T, Term, Var, type_of
from cgneg.semantics.entailment import drs
from cgneg.semantics.entailment.drs import (
    OBJECT,
    QUALITY,
    ROLE,
    VERB,
    Box,
    Content,
    Drawn,
    Fact,
    Referent,
)
from cgneg.semantics.entailment.vocabulary import SCARCE, Vocabulary
from cgneg.semantics.scope.storage import is_call, mentions, position_of, tokens_of
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

MAX_PARTS = 2_000
_BEING = Const("being", PROPERTY)
_Modifier = tuple[Const, tuple[Term, ...]]  # with its arguments other than what it modifies


class _Place(NamedTuple):
    """Where a part of the term is drawn, and what waits for its main predicate."""

    box: Box
    bound: dict[Var, Referent]
    around: Term  # the description or the sentence
    modifiers: tuple[_Modifier, ...] = ()
    time: Referent | None = None
    scarce: int = 0  # the tokens of a word such as zelden, which has yet to open its box

    def inside(self, cue: str) -> "_Place":
        self.box.negated.append(Box(cue))
        return self._replace(box=self.box.negated[-1])

    def afresh(self, box: Box | None = None, *bound: tuple[Var, Referent]) -> "_Place":
        return _Place(box or self.box, self.bound | dict(bound), self.around)


def draw(sentence: TaggedSentence, reading: Term) -> Drawn:
    """The reading has its @clause marks."""
    drawer = _Drawer(sentence)
    top, given, _ = drawer.drawn
    drawer.formula(reading, _Place(top, {}, reading))
    for box in drs.nested(top, given):
        for fact in box.facts:  # a group of boys is boys
            is_of = fact.name == drs.OF or fact.name in drawer.words.members("of")
            if is_of and (fact.args[0] in drawer.nearby or drawer.groups & {*fact.args}):
                drawer.aliases.equate(*fact.args, box)
        for i, fact in enumerate(box.facts):  # in de buurt van is one preposition
            if fact.kind == ROLE and fact.args[1] in drawer.nearby:
                box.facts[i] = fact._replace(name=drs.NEAR)
    drawer.aliases.apply(top, given)
    drs.cancel(top)
    return drawer.drawn


def _direct(term: Term) -> Iterator[Const]:
    """The constants outside any clause."""
    if isinstance(term, Const):
        yield term
    elif not (isinstance(term, Var) or is_call(term, op.CLAUSE)):
        for part in (term.head, *term.args) if isinstance(term, App) else (term.body,):
            yield from _direct(part)


def _precedes(term: Term, tokens: int) -> bool:
    """Whether this is a quantifier or negation that is spoken before these tokens."""
    match term:
        case App(Const("∃" | "∀"), (Lam(_, App(_, (restrictor, _))),)):
            own = tokens_of(restrictor)
            return not own & tokens and position_of(own) < position_of(tokens)
        case App(Const("¬", _, cue)):
            return cue < tokens
    return False


def _is_individual(term: Term) -> bool:
    return type_of(term) == E and not is_call(term, "that", "whether")


class _Drawer:
    def __init__(self, sentence: TaggedSentence) -> None:
        self.words, self.spelt = Vocabulary(sentence), sentence.words
        self.drawn, self.aliases = Drawn(Box(), Box(), set()), drs.Aliases()
        self.definite: dict[int, Referent] = {}  # coordination copies a shared phrase
        self.groups: set[Referent] = set()
        self.nearby: set[Referent] = set()
        self.size = 0

    def formula(self, term: Term, at: _Place) -> None:
        head, args = term if isinstance(term, App) else (term, ())
        if not isinstance(head, Const):
            return
        self.size += 1
        if self.size > MAX_PARTS:
            raise LimitError(f"a sentence has more than {MAX_PARTS:,} parts, its cases spelt out")
        if at.scarce and not _precedes(term, at.scarce):
            at = at._replace(scarce=0).inside(self.spelt(at.scarce))
        match head.name, args:
            case op.CLAUSE, (body,):
                scarce = [x for x in _direct(body) if self.words.licenses(x, *SCARCE)]
                is_opaque = scarce and all(x.name != "¬" for x in scarce)  # unlike niet veel
                self.formula(body, at._replace(scarce=scarce[0].tokens if is_opaque else 0))
            case "¬", (body,):
                self.formula(body, at.inside(self.spelt(head.tokens)))
            case "∧", _:
                for part in args:
                    self.formula(part, at)
            case "∨", _:
                neither = at.inside(self.spelt(head.tokens))
                for part in args:
                    self.formula(part, neither.inside(neither.box.cue))
            case "→", _:
                self._conditional(head, args, at)
            case (("∃" | "∀"), (Lam() as scope,)):
                self._quantified(head, scope, at)
            case _:
                self._predication(head, args, at)

    def _conditional(self, head: Const, args: Sequence[Term], at: _Place) -> None:
        at = at.inside(cue := self.spelt(head.tokens))
        given = at.afresh().inside(cue) if self.words.lists(head, "excepting") else at.afresh()
        self.formula(args[0], given)
        self.formula(args[1], at.inside(cue))

    def _quantified(self, head: Const, scope: Lam, at: _Place) -> None:
        restrictor, body, is_universal = None, scope.body, head.name == "∀"
        if isinstance(body, App) and is_call(body, "→" if is_universal else "∧"):
            restrictor, body = body.args
        if is_universal and at.box is self.drawn.box and not mentions(restrictor, [*at.bound]):
            self._described(scope.var, restrictor, at.afresh(self.drawn.given))
        at = at.inside(self.spelt(head.tokens)) if is_universal else at
        referent = self._described(scope.var, restrictor, at)
        if (head.tokens | tokens_of(restrictor or head)) & self.words.partitive:
            self.drawn.partial.add(referent)
        at = at._replace(bound={**at.bound, scope.var: referent})
        self.formula(body, at.inside(at.box.cue) if is_universal else at)

    def _described(self, var: Var, description: Term | None, at: _Place) -> Referent:
        referent = at.box.individual()
        if description:
            self.formula(description, at.afresh(None, (var, referent))._replace(around=description))
        return referent

    def _individuals(self, term: Term, at: _Place) -> list[Referent]:
        match term:
            case Var() if term in at.bound:
                return [at.bound[term]]
            case Const(name) if name != SOMEONE.name:
                named, word = fold(name), self.spelt(term.tokens)
                names = named, drs.NAMED, drs.THING
                self.drawn.given.facts += [
                    Fact(x, QUALITY, (named, named), None, word) for x in names
                ]
                return [named]
            case App(Const("and"), parts):
                return [one for part in parts for one in self._individuals(part, at)]
            case App(Const("ι"), (Lam(var, body),)) if mentions(body, [*at.bound]):
                return [self._described(var, body, at)]
            case App(Const("ι"), (Lam(var, body),)):  # what it says survives negation
                if (tokens := tokens_of(term)) not in self.definite:
                    self.definite[tokens] = self._described(var, body, at.afresh(self.drawn.box))
                return [self.definite[tokens]]
            case App(Const() as head, (Lam(var, body),)) if var.type == E:  # beide(λx.man(x))
                return [self._quality(head, self._described(var, body, at), at)]
            case App(Const() as head, parts):
                referent = self._quality(head, at.box.individual(), at)
                for part in parts:
                    self._argument(part, OBJECT, referent, head, at)
                return [referent]
        return [at.box.individual()]

    def _quality(self, head: Const, host: Referent, at: _Place) -> Referent:
        fact = self.words.fact(head, QUALITY, (at.box.event(), host), at.around)
        at.box.facts.append(fact._replace(time=at.time))
        return host

    def _predication(self, head: Const, args: tuple[Term, ...], at: _Place) -> None:
        for i, argument in enumerate(args):
            match argument:
                case App(Const("or", _, tokens), parts):
                    cases = tuple(App(head, (*args[:i], one, *args[i + 1 :])) for one in parts)
                    return self.formula(App(OR._replace(tokens=tokens), cases), at)
        lists, is_verb = self.words.lists, self.words.kind(head) == VERB
        modifies, links = (bool(args[n:]) and type_of(args[-1 - n]) == T for n in (0, 1))
        if is_verb and not isinstance(at.time, int):
            is_past = head.tokens & self.words.past or (modifies and lists(head, "perfect"))
            at = at._replace(time=drs.PAST if is_past else at.time or drs.NOW)
        if modifies and links and self.words.licenses(head, "conditional"):
            return self._conditional(head, args, at)
        if modifies and isinstance(args[0], Var) and self.words.is_time(head):
            return self.formula(args[1], at._replace(time=at.bound.get(args[0])))
        if modifies and not args[1:] and lists(head, "support"):
            return self.formula(args[0], at)
        is_opaque = lists(head, "nonfactual", "nonveridical", "neg-raising") and not links
        if modifies and not is_opaque and (not is_verb or lists(head, "raising")):
            return self.formula(args[-1], at._replace(modifiers=((head, args[:-1]), *at.modifiers)))
        return self._core(head, list(args), at)

    def _core(self, head: Const, args: list[Term], at: _Place) -> None:
        """The main predicate. The agent of a passive is its subject."""
        head, *particles = self.words.parted(head)
        modifiers: list[_Modifier] = [(particle, ()) for particle in particles]
        for modifier, extra in at.modifiers:
            if (
                extra
                and args
                and self.words.lists(modifier, "agent")
                and args[0][0] == SOMEONE.name
            ):
                args[0] = extra[0]
            elif extra and len(args) == 1 and modifier.name == "during" and not modifier.tokens:
                args.append(extra[0])
            else:
                modifiers.append((modifier, extra))
        # Er is een man says no more than its subject does, but Jan is er does.
        if self.words.lists(head, "copula") and len(args) == 1:
            head = _BEING if modifiers or isinstance(args[0], Var) else head
        subjects = self._individuals(args.pop(0), at) if args and _is_individual(args[0]) else []
        for (modifier, extra), host in product(modifiers, self._said(head, subjects, args, at)):
            if not extra and self.words.kind(modifier) == drs.NOUN:  # fluit spelen
                at.box.facts.append(Fact(OBJECT, ROLE, (host, thing := at.box.individual())))
                self._said(modifier, [thing], [], at.afresh())
            elif not extra:
                self._quality(modifier, host, at)
            for argument in extra:
                self._argument(argument, "", host, modifier, at)

    def _said(
        self, head: Const, subjects: list[Referent], rest: list[Term], at: _Place
    ) -> list[Referent]:
        """Draw a predicate, and give what its modifiers are said of."""
        kind, lists = self.words.kind(head), self.words.lists
        self.groups.update(subjects if lists(head, "collective") else ())
        self.nearby.update(subjects if lists(head, "nearness") else ())
        is_empty = head.name in ("mention", _BEING.name) or lists(head, "quantity", "nearness")
        if subjects and not rest and (is_empty or (lists(head, "vague") and kind != VERB)):
            return subjects
        if len(rest) == len(subjects) == 1 and _is_individual(rest[0]):
            if head.name == "=" or lists(head, "copula"):
                for other in self._individuals(rest[0], at):
                    if not self.aliases.equate(subjects[0], other, at.box):
                        at.box.facts.append(Fact("=", ROLE, (subjects[0], other)))
                return subjects
            if kind == QUALITY or head.name == drs.OF:
                self._argument(rest[0], "", subjects[0], head, at)
                return subjects
        event, controller = at.box.event(), subjects[:1]
        facts = (self.words.fact(head, kind, (event, x), at.around) for x in subjects or [event])
        at.box.facts += [fact._replace(time=at.time) for fact in facts]
        for i, argument in enumerate(rest):
            role = f"argument{i}" if any(map(_is_individual, rest[i + 1 :])) else OBJECT
            controller = self._argument(argument, role, event, head, at, controller) or controller
        return subjects if kind == drs.NOUN else [event]

    def _argument(
        self,
        term: Term,
        role: str,
        host: Referent,
        head: Const,
        at: _Place,
        controller: Sequence[Referent] = (),
    ) -> list[Referent]:
        """Relate an argument to its host, by `role` or else by the head's own name."""
        if _is_individual(term):
            others = self._individuals(term, at)
            facts = (self.words.fact(head, ROLE, (host, other), at.around) for other in others)
            at.box.facts += [x._replace(name=role, word="") if role else x for x in facts]
            return others
        body, inner = term.args[0] if isinstance(term, App) and type_of(term) == E else term, at
        while isinstance(body, Lam):
            inner = inner.afresh(None, (body.var, [*controller, host][0]))
            body = body.body
        if head.name == "how":
            self.formula(body, inner.afresh())
            return []
        if not role:
            self._quality(head, host, at)
            host = at.box.facts[-1].args[0]
        at.box.contents.append(
            Content(host, box := Box(), self.words.licenses(head, "adversative"))
        )
        self.formula(body, inner.afresh(box))
        if self.words.lists(head, "factive") and is_call(term, "that"):
            (at.box if mentions(body, [*at.bound]) else self.drawn.box).granted.append(box)
        elif self.words.lists(head, "veridical"):
            at.box.granted.append(box)
        return []
