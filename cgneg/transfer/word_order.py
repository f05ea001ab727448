"""Laying out the tokens of a sentence in English order, with slots for the words that English adds.

*Ik ken de man niet* is laid out as: Ik, (AUXILIARY), (SUPPORT), (NOT), niet, (VERB), ken, de,
(ARTICLE), man. The tokens alone are what `cgneg reorder` prints. For English, later stages fill
some of the slots and leave some of the tokens empty: I, do, not, know, the, man.
"""

from bisect import bisect
from collections.abc import Iterable

from cgneg.parsing.dependencies import FLAT, ROOT
from cgneg.transfer.choices import Chooser
from cgneg.transfer.clause_parts import WIDE, ClauseParts
from cgneg.transfer.clause_types import EnglishClause, described_clause, is_hortative
from cgneg.transfer.english_subjects import make_hortative
from cgneg.transfer.rehanging import LEADING, NEGATION
from cgneg.transfer.remnants import Remnant
from cgneg.transfer.source_sentence import VERBAL_ATOMS, Source
from cgneg.values import kept_property

# The slots of a clause's highest verb: for a finite auxiliary, for do before not, and for not.
AUXILIARY, SUPPORT, NOT = "auxiliary", "support", "not"
# The slots of every verb: for its English, and for a particle after a pronoun (pick it up).
VERB, PARTICLE = "verb", "particle"
BEFORE_VERB = "before verb"  # for neither
ARTICLE = "article"  # the slot of a noun
OPENER = "opener"  # before a clause or a first conjunct: for if, and for neither
THERE, THAT = "there", "that"  # round a phrase that stands over a negation: there are … that
REPEATED = "repeated"  # before a remnant, for the subject and the verbs that it repeats

_PARTS_WITH_SLOTS = frozenset({"auxiliary", "subject", "middle", "verbs"})

Position = int | tuple[int, str]  # a token, or a token and the name of one of its slots


class Layout:
    """The English order of one sentence."""

    def __init__(self, source: Source, chooser: Chooser) -> None:
        self.source, self.chooser = source, chooser
        self.positions: list[Position] = []
        self.clauses: list[EnglishClause] = []  # each before the clauses inside it
        self.places: dict[int, str] = {}  # the part of its clause where each verb's dependent is
        self._opened = _opened_phrases(source)
        self._add_phrases(source.below.get(ROOT, ()))
        self.positions += source.marks.get(ROOT, ())

    @property
    def order(self) -> tuple[int, ...]:
        """The tokens without the slots."""
        return tuple([position for position in self.positions if type(position) is int])

    @kept_property
    def clause_of(self) -> dict[int, EnglishClause]:
        """The clause of each verb."""
        return {verb: clause for clause in self.clauses for verb in clause.chain}

    def _add_phrases(self, heads: Iterable[int]) -> None:
        """Add each of these words with all that is below it, between its punctuation marks."""
        source, positions = self.source, self.positions
        for head in heads:
            if head in source.marks:
                positions += [mark for mark in source.marks[head] if mark < head]
            atom = source.atoms[head]
            if atom in VERBAL_ATOMS and source.is_verb(head):
                self._add_clause(head)
            elif head in source.remnants:
                self._add_remnant(head, source.remnants[head])
            elif head in source.below:
                self._add_head_and_dependents(head, source.below[head])
            else:
                if atom == "n":
                    positions.append((head, ARTICLE))
                positions.append(head)
            if head in source.marks:
                positions += [mark for mark in source.marks[head] if mark > head]

    def _add_head_and_dependents(self, head: int, dependents: list[int]) -> None:
        """Add a phrase that is no clause. It keeps its order, but for what must follow the head."""
        source = self.source
        if head in self._opened:
            openers = [i for i in dependents if _opens_phrase(source, i, head)]
            dependents = [i for i in dependents if i not in openers]
            self._add_phrases(openers)
            self.positions.append((head, OPENER))
        if source.atoms[head] == "n":
            self.positions.append((head, ARTICLE))
        split = bisect(dependents, head)
        before, after = dependents[:split], dependents[split:]
        if before:
            if moved := [i for i in before if _must_follow(source, i, head)]:
                before = [i for i in before if i not in moved]
                rest_of_name = [i for i in after if source.roles[i] == FLAT]
                after = rest_of_name + moved + [i for i in after if i not in rest_of_name]
            self._add_phrases(before)
        self.positions.append(head)
        if after:
            self._add_phrases(after)

    def _add_remnant(self, head: int, remnant: Remnant) -> None:
        """Add what is left of a clause: *but Marie (does) not either*, or *but not Piet*."""
        source = self.source
        dependents = [i for i in source.below.get(head, ()) if i not in remnant.particles]
        conjunctions = [i for i in dependents if i < head and source.roles[i] in ("cc", "link")]
        negation = [] if remnant.negation is None else [remnant.negation]
        self._add_phrases(conjunctions)
        if not remnant.is_subject:
            self._add_phrases(negation)
        self.positions.append((head, REPEATED))
        self._add_head_and_dependents(head, [i for i in dependents if i not in conjunctions])
        if remnant.is_subject:
            self.positions.append((head, AUXILIARY))
            self._add_phrases(negation)
        for i in remnant.particles:
            if i == remnant.negation:
                self.places[i] = "remnant" if remnant.is_subject else "opening"
            else:
                self.places[i] = "last"
                self._add_phrases([i])

    def _add_clause(self, top: int) -> None:
        """Add the parts of a clause in the order that the rules give."""
        order = self.source.rules.parts_in_order
        parts = ClauseParts(self.source, self.chooser, _verb_chain(self.source, top))
        if is_hortative(parts):
            make_hortative(parts)
            clause = EnglishClause(parts.chain, subject=None, inverted=False, is_command=True)
        else:
            clause = described_clause(parts)
        self.clauses.append(clause)
        self.places.update(parts.places)
        top_is_auxiliary = _has_finite_auxiliary(self.source, clause)
        for part in order["inverted" if clause.inverted else "statement"]:
            if part not in _PARTS_WITH_SLOTS:
                if phrases := parts.of_clause.get(part):
                    self._add_phrases(phrases)
            elif part == "auxiliary":
                self.positions.append((top, AUXILIARY))
                if top_is_auxiliary:
                    self.positions.append(top)
            elif part == "subject":
                self._add_subject(parts)
            elif part == "middle":
                self._add_middle(top, parts.of_clause["middle"])
            else:
                self._add_verbs(parts, top_is_auxiliary)

    def _add_subject(self, parts: ClauseParts) -> None:
        """Add the subject, after the phrase that must stand over the clause's negation, if any."""
        self.positions.append((parts.top, OPENER))
        for phrase in parts.of_clause.get(WIDE, ()):
            self.positions.append((phrase, THERE))
            self._add_phrases([phrase])
            self.positions.append((phrase, THAT))
        self._add_phrases(parts.of_clause["subject"])

    def _add_middle(self, top: int, phrases: list[int]) -> None:
        """Add the adverbs before the verb, with the slots for *do not* where the negation is."""
        split = 0
        while split < len(phrases) and self.source.roles[phrases[split]] != NEGATION:
            split += 1
        if split > 0:
            self._add_phrases(phrases[:split])
        self.positions += (top, SUPPORT), (top, NOT)
        if split < len(phrases):
            self._add_phrases(phrases[split:])

    def _add_verbs(self, parts: ClauseParts, top_is_auxiliary: bool) -> None:
        """Add each verb of the chain, with its own negation before it and its objects after it."""
        for verb in parts.chain:
            if verb != parts.top and (marks := self.source.marks.get(verb)):
                self.positions += [mark for mark in marks if mark < verb]
                parts.of_clause["after"][:0] = [mark for mark in marks if mark > verb]
            own = parts.of_verb[verb]
            if NEGATION in own:
                self._add_phrases(own[NEGATION])
            self.positions += (verb, BEFORE_VERB), (verb, VERB)
            if not (verb == parts.top and top_is_auxiliary):
                self.positions.append(verb)
            for name in (FLAT, *self.source.rules.clause["verb"]):
                if name == "prt":
                    self.positions.append((verb, PARTICLE))
                if name in own:
                    self._add_phrases(own[name])


def _verb_chain(source: Source, top: int) -> list[int]:
    """Return a verb, the verb that it governs, and so on: *hoeft*, *te*, *komen*."""
    chain = [top]
    for verb in chain:
        for governed in source.under(verb, "vc"):
            if source.is_verb(governed):
                chain.append(governed)
                break
    return chain


def _has_finite_auxiliary(source: Source, clause: EnglishClause) -> bool:
    """Whether the finite verb stands before the negation: *kan niet*, as against *niet ken*."""
    top = clause.top
    if source.atoms[top] != "s" or clause.is_command:
        return False
    lemma = source.leaf(top).lemma
    if lemma in source.sets["copulas"]:
        return True
    return len(clause.chain) > 1 and lemma in source.sets["auxiliaries"]


def _opened_phrases(source: Source) -> set[int]:
    """Return the heads of the phrases that a conjunction or a negation may open."""
    heads = {source.heads[token.number] for negation in source.negations for token in negation.cue}
    if "conj" in source.roles:
        conjuncts = [i for i, role in enumerate(source.roles) if role == "conj"]
        heads.update(conjuncts, (source.heads[i] for i in conjuncts))
    return heads


def _opens_phrase(source: Source, i: int, head: int) -> bool:
    """Whether a dependent precedes even the article that English may add: *but not a dog*."""
    if source.roles[i] == LEADING:
        return True
    if i > head or source.roles[i] not in ("cc", "mod"):
        return False
    return source.roles[i] == "cc" or (source.is_cue(i) and i not in source.below)


def _must_follow(source: Source, i: int, head: int) -> bool:
    """Whether English cannot have this dependent before its head, outside a clause."""
    role, atom = source.roles[i], source.atoms[i]
    if role == "det":
        return False
    if role == "pobj":  # de trap op, up the stairs
        return True
    if source.atoms[head] == "ap":  # van hem afhankelijk, dependent on him
        return atom in ("adv", "pp") and bool(source.leaf(i).category.right)
    if source.atoms[head] != "n":
        return False
    if source.tags[i] == "VERB.part" and source.has_cue(i):
        return True  # niet betaalde rekeningen, bills not paid
    if atom not in ("ap", "vp") or i not in source.below:
        return False
    # De door hem geschreven brief, the letter written by him.
    earlier = (source.leaf(j).category for j in source.below[i] if j < i)
    return any(c.right and not c.modifies for c in earlier)
