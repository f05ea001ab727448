"""How a negation denies: under which modal, of how many, and for what time.

*Mag niet* forbids, and *hoeft niet* only says that there is no need. *Niet iedereen* denies of
some what *niemand* denies of all. Each such meaning is a *shade*.
"""

from collections.abc import Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Shade(StrEnum):
    """The value says what a text with this shade does."""

    FORBIDDEN = "forbids"
    COMMAND = "tells the reader not to"
    NEEDLESS = "only says that it is not needed"
    UNABLE = "says that it is not possible"
    UNWILLING = "says that it is not wanted"
    PERHAPS = "only says that it may not be so"
    TOTAL = "denies it in every case"
    PARTIAL = "denies it only in some cases, or in part"
    NEARLY = "denies it in most cases, but not in all"
    NOT_ONLY = "says that it is so, and that there is more"
    NOT_YET = "says that it is not so yet"
    NO_LONGER = "says that it is no longer so"
    PLAIN = "simply denies it"


class Shading(NamedTuple):
    """The shades that a negation may have in one respect, and the places of the words for them."""

    shades: frozenset[Shade] = frozenset([Shade.PLAIN])
    words: tuple[int, ...] = ()


class Respect(Enum):
    MODAL = auto()
    AMOUNT = auto()
    TIME = auto()


Shades = Mapping[Respect, Shading]
UNSHADED: Shades = dict.fromkeys(Respect, Shading())


def _pairs(*pairs: tuple[Shade, Shade]) -> frozenset[frozenset[Shade]]:
    return frozenset(map(frozenset, pairs))


# No right translation has one of these for the other.
CONTRADICTORY = _pairs(
    (Shade.NEEDLESS, Shade.FORBIDDEN),
    (Shade.NEEDLESS, Shade.UNABLE),
    (Shade.PERHAPS, Shade.FORBIDDEN),
    (Shade.PARTIAL, Shade.TOTAL),
    (Shade.NOT_YET, Shade.NO_LONGER),
)
# A free translation sometimes has.
DIFFERENT = CONTRADICTORY | _pairs(
    (Shade.NEEDLESS, Shade.COMMAND),
    (Shade.NEEDLESS, Shade.PERHAPS),
    (Shade.NEEDLESS, Shade.UNWILLING),
    (Shade.NEEDLESS, Shade.PLAIN),
    (Shade.PERHAPS, Shade.UNABLE),
    (Shade.PERHAPS, Shade.COMMAND),
    (Shade.PERHAPS, Shade.PLAIN),
    (Shade.UNWILLING, Shade.UNABLE),
    (Shade.UNWILLING, Shade.FORBIDDEN),
    (Shade.PARTIAL, Shade.PLAIN),
    (Shade.PARTIAL, Shade.NEARLY),
    (Shade.NEARLY, Shade.TOTAL),
    (Shade.NEARLY, Shade.PLAIN),
    (Shade.NOT_ONLY, Shade.PLAIN),
    (Shade.NOT_ONLY, Shade.TOTAL),
    (Shade.NOT_YET, Shade.PLAIN),
    (Shade.NO_LONGER, Shade.PLAIN),
)

# The shades that the words of a class give a negation in their passage.
_MODAL = {
    "permission": Shade.FORBIDDEN,
    "prohibition": Shade.FORBIDDEN,
    "ability": Shade.UNABLE,
    "inability": Shade.UNABLE,
    "possibility": Shade.PERHAPS,
    "willingness": Shade.UNWILLING,
    "necessity": Shade.NEEDLESS,
    "check-over-negation": Shade.FORBIDDEN,
}
_AMOUNT = {  # the first of these that is there decides
    "check-not-only": Shade.NOT_ONLY,
    "check-not-much": Shade.NEARLY,
    "beyond-few": Shade.NEARLY,
    "check-hardly": Shade.NEARLY,
    "check-not-all": Shade.PARTIAL,
    "check-none": Shade.TOTAL,
}
_TIME = {"check-not-yet": Shade.NOT_YET, "check-no-longer": Shade.NO_LONGER}
_NO_MODAL = "check-no-modal"
SHADING_CLASSES = (*_MODAL, *_AMOUNT, *_TIME, _NO_MODAL)

Classed = Sequence[tuple[int, AbstractSet[str]]]  # places, each with the classes of its word


def shades_of(words: Classed, is_command: bool = False) -> Shades:
    """The shades that these words give the negation that they stand with."""
    modal = _shading(list(_modals(words)))
    if is_command and not modal.words:
        modal = Shading(frozenset([Shade.COMMAND]))
    amounts = ([(at, shade) for at, own in words if name in own] for name, shade in _AMOUNT.items())
    times = [(at, _TIME[name]) for at, own in words for name in _TIME.keys() & own]
    amount = _shading(next(filter(None, amounts), []))
    return {Respect.MODAL: modal, Respect.AMOUNT: amount, Respect.TIME: _shading(times)}


def _modals(words: Classed) -> Iterator[tuple[int, Shade]]:
    for place, classes in words:
        names = _MODAL.keys() & classes
        if "check-over-negation" in names:  # must not: the necessity is not what is denied
            names.discard("necessity")
        if _NO_MODAL not in classes:
            yield from ((place, _MODAL[name]) for name in names)


def _shading(found: Sequence[tuple[int, Shade]]) -> Shading:
    if not found:
        return Shading()
    places, shades = zip(*found, strict=True)
    return Shading(frozenset(shades), tuple(sorted(set(places))))


def always_among(one: Shading, other: Shading, pairs: AbstractSet[frozenset[Shade]]) -> bool:
    """Whether every way to read the two gives one of these pairs. *May not* has two readings."""
    return all(frozenset([own, theirs]) in pairs for own in one.shades for theirs in other.shades)


def saying(shading: Shading) -> str:
    """What a text with this shading does, in its first reading."""
    return next(shade.value for shade in Shade if shade in shading.shades)
