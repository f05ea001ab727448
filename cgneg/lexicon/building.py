"""What each kind of line adds to a lexicon. Each term is checked against its category."""

from collections.abc import Sequence
from typing import Any

from lark import Token

from cgneg.errors import NotationError
from cgneg.lexicon import declarations
from cgneg.lexicon.cues import negates
from cgneg.lexicon.entries import (
    GUARDS,
    Affix,
    Condition,
    Entry,
    Lexicon,
    Root,
    Shift,
    WrittenSense,
)
from cgneg.lexicon.line_options import LineOptions
from cgneg.lexicon.term_checks import checked, is_schema
from cgneg.lexicon.written_forms import lost_form, product_parts
from cgneg.logic.categories import SCHEMA, Atom, Category, semantic_type
from cgneg.logic.notation import CategoryNames, WrittenCategory, category_of, is_bare_name
from cgneg.logic.syntax_trees import Syntax, column, tokens_in, word
from cgneg.logic.term_notation import written_type
from cgneg.logic.terms import Arrow, T, Type
from cgneg.text.spelling import fold

Addition = Entry | Shift | Root | Affix

PIN = "::"
PAUSES = {"pause": 1, "pauses": 2}  # the values of Shift.pause

# A condition without a name is let through as a flag, for lint to report.
ENTRY_FLAGS = ("sole", "untrained", "answer", *GUARDS)
ENTRY_KEYS = ("name", "lemma", "cost", "opens", *GUARDS)
RULE_FLAGS, RULE_KEYS = (*PAUSES, "untrained", "catch-all"), ("cost", "head")
AFFIX_FLAGS, AFFIX_KEYS = ("any-stem",), ("name", "negating")


class LexiconBuilder:
    """A lexicon that grows line by line.

    The line that grammars/notation.lark calls `rule` is read by `_add_rule`, and so on. Each such
    method gets the line's parts, and returns what lint should look at.
    """

    def __init__(self, base: Lexicon) -> None:
        self.types = dict(base.atoms)
        self.entries = list(base.entries)
        self.shifts = list(base.shifts)
        self.roots = list(base.roots)
        self._attributes = dict(base.attributes)
        self._aliases = dict(base.aliases)
        self._sets = dict(base.sets)
        self._classes = dict(base.classes)
        self._affixes = list(base.affixes)
        self._orders = list(base.orders)
        self._semantics = list(base.semantics)
        self._as_written = dict(base.as_written)
        self._text = ""  # of the line that is being added

    def lexicon(self) -> Lexicon:
        """The lexicon so far. An entry or rule that was given twice counts once."""
        return Lexicon(
            atoms=self.types,
            attributes=self._attributes,
            aliases=self._aliases,
            sets=self._sets,
            entries=tuple(dict.fromkeys(self.entries)),
            shifts=tuple(dict.fromkeys(self.shifts)),
            roots=tuple(self.roots),
            affixes=tuple(self._affixes),
            orders=tuple(self._orders),
            semantics=tuple(self._semantics),
            classes=self._classes,
            as_written=self._as_written,
        )

    def add(self, tree: Syntax, text: str) -> Sequence[Addition]:
        """Add a line, given as its tree and its text."""
        self._text = text
        return getattr(self, f"_add_{tree.data}")(*tree.children) or ()

    def _add_entry(
        self,
        phrases: Syntax,
        braces: Syntax | None,
        colon: Token,
        written: Syntax,
        term: Syntax | None,
    ) -> list[Entry]:
        options = LineOptions(braces, ENTRY_FLAGS, ENTRY_KEYS)
        split = product_parts(written, term, self._signature)
        parts = tuple(self._sense(*part, options, colon) for part in split)
        sense = next(filter(negates, parts), parts[0]) if len(parts) > 1 else parts[0]
        added = [sense._replace(words=_folded(tokens_in(phrase))) for phrase in phrases.children]
        self.entries += added
        if formula := lost_form(written, [part.category for part in parts], self._signature):
            as_written = WrittenSense(formula, parts if len(parts) > 1 else ())
            self._as_written |= dict.fromkeys(added, as_written)
        return added

    def _sense(
        self, written: Syntax, term: Syntax | None, options: LineOptions, colon: Token
    ) -> Entry:
        """An entry that has no words yet."""
        category, places = self._read_category(written)
        is_schema(category, column(written))  # refuses a misplaced X
        return Entry(
            words=(),
            category=category,
            term=checked(term, self._type(category), places) if term else None,
            name=options.text("name") or ("answer" if "answer" in options else ""),
            lemma=options.text("lemma"),
            pinned=colon == PIN,
            guards=tuple(Condition(kind, name) for kind, name in options.pairs(GUARDS)),
            sole="sole" in options,
            cost=options.cost(),
            untrained="untrained" in options,
            opens=options.text("opens"),
            answer="answer" in options,
        )

    def _add_rule(
        self, role: Token, braces: Syntax | None, left: Syntax, right: Syntax, term: Syntax
    ) -> list[Shift]:
        source, target = self._read_category(left).category, self._read_category(right).category
        takes_any = source == Category(Atom(SCHEMA))
        gives_any = is_schema(target, column(right))
        if gives_any != takes_any or (not takes_any and is_schema(source, column(left))):
            raise NotationError(r"a rule with X is X => X\X or X => X/X", column(left))
        if not (target.is_atomic or target.modifier):
            raise NotationError("a rule must give an atom or a modifier", column(right))
        options = LineOptions(braces, RULE_FLAGS, RULE_KEYS)
        if options.cost() < 0:
            # The search drops a phrase that costs too much, so growing must not make it cheaper.
            raise NotationError("the cost of a rule cannot be negative", options.column)
        shift = Shift(
            role=str(role),
            source=source,
            target=target,
            term=checked(term, Arrow(self._type(source), self._type(target))),
            pause=max((PAUSES[flag] for flag in PAUSES if flag in options), default=0),
            cost=options.cost(),
            untrained="untrained" in options,
            catch_all="catch-all" in options,
            head_set=options.text("head"),
        )
        self.shifts.append(shift)
        return [shift]

    def _add_root(self, written: Syntax, term: Syntax | None) -> list[Root]:
        category = self._plain_category(written)
        root = Root(category, checked(term, Arrow(self._type(category), T)) if term else None)
        self.roots.append(root)
        return [root]

    def _add_affix(
        self, form: Token, braces: Syntax | None, written: Syntax, term: Syntax
    ) -> list[Affix]:
        prefix, suffix = _prefix_and_suffix(form)
        options = LineOptions(braces, AFFIX_FLAGS, AFFIX_KEYS)
        negating = options.text("negating")
        if negating not in prefix + suffix:
            raise NotationError(f"{negating} is no part of {form}", options.column)
        category = self._plain_category(written)
        affix = Affix(
            prefix=prefix,
            suffix=suffix,
            category=category,
            term=checked(term, self._type(category)),
            name=options.text("name") or str(form),
            any_stem="any-stem" in options,
            negating=negating,
        )
        self._affixes.append(affix)
        return [affix]

    def _add_atoms(self, *parts: Any) -> None:
        *names, written = parts
        for name in names:
            type_ = written_type(written) if written else self.types.get(name.lower())
            if type_ is None:
                reason = f"{name} needs a type, as in %atom {name} : e -> t"
                raise NotationError(reason, column(name))
            if self.types.setdefault(str(name), type_) != type_ or name == SCHEMA:
                raise NotationError(f"{name} already has another type", column(name))

    def _add_feature_values(self, attribute: Token, *values: Token) -> None:
        for value in values:
            owner = self._attributes.setdefault(str(value), str(attribute))
            if owner != attribute:
                raise NotationError(f"{value} is a value of {owner}", column(value))

    def _add_alias(self, name: Token, written: Syntax) -> None:
        """An alias is kept as text, since the order of a term's arguments depends on that."""
        self._read_category(written)
        text = self._text.partition("=")[2].strip()
        if is_bare_name(written):  # of another alias, perhaps: no chain of them is ever walked
            text = self._aliases.get(str(written.children[0]), text)
        if name in (*self.types, SCHEMA) or self._aliases.setdefault(str(name), text) != text:
            raise NotationError(f"{name} already means something else", column(name))

    def _add_word_set(self, name: Token, *words: Token) -> None:
        self._sets[str(name)] = self._sets.get(name, frozenset()).union(_folded(words))

    def _add_word_class(self, name: Token, phrases: Syntax) -> None:
        added = declarations.patterns(phrases, self._sets)
        self._classes[str(name)] = self._classes.get(name, ()) + added

    def _add_order(self, written: Syntax, *labels: Token) -> None:
        self._orders.append((self._plain_category(written), tuple(map(str, labels))))

    def _add_item(self, phrases: Syntax, braces: Syntax | None) -> None:
        self._semantics += declarations.items(phrases, braces, self._sets)

    def _add_licensor(self, phrases: Syntax, braces: Syntax | None) -> None:
        self._semantics += declarations.licensors(phrases, braces, self._sets)

    def _add_relation(self, *parts: Token) -> None:
        self._semantics += declarations.relations(parts)

    @property
    def _signature(self) -> CategoryNames:
        return CategoryNames(self.types, self._attributes, self._aliases)

    def _read_category(self, written: Syntax) -> WrittenCategory:
        return category_of(written, self._signature)

    def _plain_category(self, written: Syntax) -> Category:
        """A category that may not have X in it."""
        category = self._read_category(written).category
        if is_schema(category, column(written)):
            raise NotationError("X cannot stand here", column(written))
        return category

    def _type(self, category: Category) -> Type:
        return semantic_type(category, self.types)


def _folded(words: Sequence[Token]) -> tuple[str, ...]:
    return tuple([fold(word(token)) for token in words])


def _prefix_and_suffix(form: Token) -> tuple[str, str]:
    """`on-` gives the prefix on, `niet--` the prefix niet-, and `-loos` the suffix loos."""
    if "-" not in form or not form.strip("-"):
        raise NotationError("write a prefix as on- and a suffix as -loos", column(form))
    if form.startswith("-"):
        return "", form[1:]
    return form[:-1], ""
