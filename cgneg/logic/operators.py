"""The operators that lexical terms leave in place, until each is discharged at its clause."""

from cgneg.logic.terms import PROPERTY, E, T, Type, arrow

# Domains: what floats inside one is discharged there.
CLAUSE = "@clause"
PHRASE = "@phrase"  # a modifier inside a noun phrase
CONJUNCT = "@conjunct"  # a conjunct that is less than a clause

# What floats.
NOT = "@not"
NOT_THIS = "@not-this"  # on an entity, which is its focus
NOT_SO = "@not-so"  # on an adverbial, which is its focus
SOME, EVERY, NO, WHICH = "@some", "@every", "@no", "@which"

# The negations of one clause that stand inside this count as one.
CONCORD = "@concord"

# Entities: one with a further property, and two joined.
SUCH = "@such"
BOTH, EITHER = "@and", "@or"

# Composition's own: `@shared(x, p)` says that the copies of x in p are one phrase.
SHARED = "@shared"

TYPES: dict[str, Type] = {
    **dict.fromkeys((CLAUSE, PHRASE, CONJUNCT, NOT, NOT_SO, CONCORD), arrow(T, T)),
    **dict.fromkeys((SOME, EVERY, NO, WHICH), arrow(PROPERTY, E)),
    **dict.fromkeys((BOTH, EITHER), arrow(E, E, E)),
    NOT_THIS: arrow(E, E),
    SUCH: arrow(E, PROPERTY, E),
}

NEGATIONS = frozenset({"¬", NOT, NOT_THIS, NOT_SO, NO})
