"""The classes of a lexicon that the check reads. docs/check-method.md says what each holds."""

from cgneg.semantics.signatures import DENIED, SIGNATURES

# Words that reverse
HARDLY, MAXIMUM = "check-hardly", "check-maximum"
DENYING = (
    *(name for name, signature in SIGNATURES.items() if signature.if_asserted == DENIED),
    "prohibition",
    HARDLY,
)
EXCEPTING = "exception", "excepting"
HESITATION = "hesitation"
HINTING = "doubt", HESITATION
AFFIRMED_BY_NEGATION = *HINTING, "counter-implicative"  # do not hesitate, do not forget
STRONG, PROHIBITION, CONDITION = "check-strong", "prohibition", "condition"
HARMLESS, EITHER_WAY, ECHO = "check-harmless", "check-either-way", "check-echo"

# Words that bear on a reversal
RESTRICTING, ONLY = "only", "check-only"  # the words that surely mean only, and all that may
ALSO, EXCEPTIVE, MINIMUM = "check-also", "check-exceptive", "check-minimum"
ABSENCE, CESSATION = "absence", "cessation"
REQUEST = "check-request"
UNTIL, NOT_UNTIL = "check-until", "check-not-until"
NONE, NOT_ONLY, FILLER = "check-none", "check-not-only", "check-filler"
RAISING, CONTRASTING = "neg-raising", "contrasting"
ALTERNATIVE, LISTING = "check-alternative", "check-listing"

# Grammar words
CONNECTIVE, LIGHT_WORD, OPPOSABLE = "check-connective", "check-light", "check-opposable"
INFINITIVE_MARKER = "denied.infinitive-marker"

ALL = frozenset(
    [
        *(*DENYING, *EXCEPTING, *HINTING, MAXIMUM, STRONG, HARMLESS, EITHER_WAY, ECHO),
        *(RESTRICTING, ONLY, ALSO, EXCEPTIVE, MINIMUM, NONE, NOT_ONLY, FILLER),
        *(CONDITION, REQUEST, UNTIL, NOT_UNTIL, RAISING, CONTRASTING, ALTERNATIVE, LISTING),
        *(CONNECTIVE, LIGHT_WORD, OPPOSABLE, INFINITIVE_MARKER),
    ]
)


def class_name(name: str) -> str:
    """What the check calls a class. Those of a signature go by its name, whatever they take."""
    signature, _, _ = name.partition(".")
    return signature if signature in SIGNATURES else name
