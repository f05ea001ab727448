"""The operators that a lexical term may leave in place. None of them is left in a reading.

Some mark what the sentence leaves to be worked out, and `cgneg.semantics.resolution` replaces
them. The others take scope, and `cgneg.semantics.scope` discharges them at their clause.
docs/lexicon.md has each with an example.
"""

from cgneg.logic.terms import PROPERTY, E, T, Type, arrow

# ---- Domains: the negations and quantifiers inside one are discharged there.
CLAUSE = "@clause"
PHRASE = "@phrase"  # a modifier inside a noun phrase
CONJUNCT = "@conjunct"  # a conjunct that is less than a clause

# ---- What takes scope
NOT = "@not"
NOT_THIS = "@not-this"  # on an entity, which is its focus
NOT_SO = "@not-so"  # on an adverbial, which is its focus
SOME, EVERY, NO, WHICH = "@some", "@every", "@no", "@which"
WHILE = "@while"  # a conjunction that a negation may stand over, as with zonder te betalen
CONCORD = "@concord"  # the negations of one clause that stand inside this count as one

# ---- Entities
SUCH = "@such"  # one with a further property
BOTH, EITHER = "@and", "@or"  # two joined
SUBJECT = "@subject"  # in an adjunct: the subject of the clause that it modifies

# ---- Words that add no predicate
AUXILIARY = "@auxiliary"  # its tokens go to the main predicate
EXPLETIVE = "@expletive"  # @expletive(x, p) means p

# ---- What resolution replaces
BUT = "@but"  # a conjunction whose second half corrects the first
REMNANT = "@remnant"  # a verbless conjunct, to be completed from the clause before it
STRANDED = "@stranded"  # an auxiliary without its verb, to be completed in the same way
ASIDE = "@aside"  # a clause that is joined loosely, and may quote its neighbour or be quoted
PRONOUN = "@pronoun"  # @pronoun(x, f(p)): p with x as the object of a @gap, or else f(p)
GAP = "@gap"  # the object of a stranded preposition
NAMED = "@named"  # an adverb as a preposition's object: @named(hier(_)) is the entity hier
ECHO = "@echo"  # directly inside a negation that only repeats an earlier one

# ---- Made by cgneg itself, and never written in a lexicon
SHARED = "@shared"  # @shared(x, p): the copies of x in p are one phrase
NOUNS = "@nouns"  # round a coordination of nouns
GENERIC = "@gen"  # a quantifier that says what holds as a rule
ELIDED = "@elided"  # round a completed remnant; its tokens are the remnant's

_OF_SENTENCE = (CLAUSE, PHRASE, CONJUNCT, NOT, NOT_SO, CONCORD, AUXILIARY)
_TO_RESOLVE = (REMNANT, STRANDED, ASIDE, ECHO)

TYPES: dict[str, Type] = {
    **dict.fromkeys(_OF_SENTENCE + _TO_RESOLVE, arrow(T, T)),
    **dict.fromkeys((SOME, EVERY, NO, WHICH, GENERIC), arrow(PROPERTY, E)),
    **dict.fromkeys((WHILE, BUT), arrow(T, T, T)),
    **dict.fromkeys((EXPLETIVE, PRONOUN), arrow(E, T, T)),
    **dict.fromkeys((BOTH, EITHER), arrow(E, E, E)),
    **dict.fromkeys((SUBJECT, GAP), E),
    NAMED: arrow(T, E),
    NOT_THIS: arrow(E, E),
    SUCH: arrow(E, PROPERTY, E),
}
QUANTIFIERS = (SOME, EVERY, NO, WHICH, GENERIC)
NEGATIONS = frozenset({"¬", NOT, NOT_THIS, NOT_SO, NO})
