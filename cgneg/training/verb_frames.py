"""Making the sets that say what each Dutch verb takes, from the frames of Alpino's lexicon.

A frame is a name such as `transitive`, `np_sbar` or `part_np_vp_obj1(op)`. In the last, the verb
has the particle *op*, a noun phrase, and an infinitive of which that noun phrase is the subject.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.parser import bundled_parser
from cgneg.parsing import valency
from cgneg.parsing.tagger.lemmatiser import LemmaSets
from cgneg.parsing.tagger.model import Model
from cgneg.resources import LEXICONS
from cgneg.text.spelling import fold
from cgneg.training.set_lines import WIDTH, set_lines

_VERB_FINAL = ("s[sub]^np<su>", "np<su>\\s[sub]")
THIRD_PERSON, INFINITIVE = 1, 2  # where they stand among the forms of a verb
PRESENT, PAST = "VERB.pres", "VERB.past"
_TAGS = (PRESENT, PRESENT, "VERB.inf", "VERB.part", PAST, "VERB.past.pl")
HEADER = """\
# What each verb takes, as `cgneg train-frames` wrote it from Alpino's lexicon. See NOTICE.
%format 1"""

# For each set, the frames that put a verb in it. An idiom is a frame too, and names its parts.
_FRAMES_OF_SET = {
    valency.CLAUSE: r"sbar",
    valency.INFINITIVE: r"(\b|_)vp(\b|_)|control|aux\(te|te_passive",
    valency.BARE_INFINITIVE: r"aci|(aux|control|modifier)\(.*(inf|aux)|vc\(|copula|\buit\b",
    valency.PREDICATIVE: r"pred|copula|aan_het",
    valency.TWO_OBJECTS: r"np_np|refl_np|np_refl|so_np|so_(adv_)?meas|\bdat\b|_dat_|so_pred",
}
_WORD = re.compile(r"\w+(?:(?:-|\\?')\w+)*")  # e-mailen, sms'en
_ANNOUNCED = re.compile(r"er_pp_vp(?:_no_control)?\((\w+)\)")


class _VerbEntry(NamedTuple):
    forms: list[list[str]]  # the spellings of each, in the order of `_TAGS`
    frames: list[tuple[str, str]]  # each with its auxiliary


class _VerbFrame(NamedTuple):
    verb: str  # with its particle
    name: str  # without the particle
    auxiliary: str  # `unacc` if the perfect has zijn because the subject undergoes a change


def train_frames(verbs: str | PathLike[str], output: str | PathLike[str]) -> int:
    """Write a lexicon with the sets of docs/preferences.md, and give the number of its verbs.

    `verbs` has a JSON object on each line, with a verb's `forms` and its `frames` by auxiliary.
    """
    entries = list(_entries(Path(verbs)))
    sets = _sets([frame for entry in entries for frame in _frames(entry)])
    sets["verb-form"] = _misread_forms(entries, sets[valency.LISTED])
    lines = [HEADER]
    for name, members in sorted(sets.items()):
        lines += set_lines(name, members)
    lines += _homograph_entries(entries)
    Path(output).write_text("\n".join(lines) + "\n", "utf-8")
    return len(sets[valency.LISTED])


def _sets(frames: list[_VerbFrame]) -> dict[str, set[str]]:
    sets: dict[str, set[str]] = defaultdict(set)
    changing, transitive = set(), set()
    for verb, name, auxiliary in frames:
        sets[valency.LISTED].add(verb)
        for set_name, pattern in _FRAMES_OF_SET.items():
            if re.search(pattern, name):
                sets[set_name].add(verb)
        if announced := _ANNOUNCED.search(name):
            sets[valency.ANNOUNCING].add(f"{verb}+{announced.group(1)}")
        if auxiliary != "h":
            sets["takes-zijn"].add(verb)
        if name == "intransitive" and auxiliary == "unacc":
            changing.add(verb)
        if name == "transitive":
            transitive.add(verb)
    sets["unaccusative"] = changing - transitive
    return sets


def _homograph_entries(entries: list[_VerbEntry]) -> list[str]:
    """Entries for the third persons that are also nouns: the tagger knows only the noun."""
    nouns = bundled_parser("nl").lexicon.members("inanimate")
    forms = sorted({form for entry in entries for form in entry.forms[THIRD_PERSON]} & nouns)
    lines = []
    for category in _VERB_FINAL:
        end = f" {{untrained, cost -1, after plain-cue}} : {category}"
        lines += [line.rstrip(",") + end for line in wrap(", ".join(forms), WIDTH - len(end))]
    return ["", "# After a negation, these may end a clause: de man die niet groet.", *lines]


def _misread_forms(entries: list[_VerbEntry], listed: set[str]) -> set[str]:
    """`form+lemma`, for each form of one verb only whose lemma the bundled model gets wrong."""
    dutch = bundled_parser("nl")
    # Without the forms of an earlier run.
    model = Model(LEXICONS / "nl", LemmaSets.of(dutch.lexicon)._replace(verb_forms=frozenset()))
    lemmas: dict[str, set[str]] = defaultdict(set)
    guesses: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        for particle in {_without_particle(name)[0] for name, _ in entry.frames} | {""}:
            for spellings, tag in zip(entry.forms, _TAGS, strict=False):
                for form in (particle + spelling for spelling in spellings):
                    lemmas[form].add(particle + entry.forms[INFINITIVE][0])
                    guesses[form] |= _guesses(form, tag, model)
    # The auxiliaries have no entry, so the was of zijn would become that of wassen.
    auxiliaries = dutch.lexicon.members("raising") - listed
    return {
        f"{form}+{lemma}"
        for form, (lemma, *others) in lemmas.items()
        if form.isalpha() and lemma.isalpha() and not others
        if guesses[form] != {lemma} and guesses[form].isdisjoint(auxiliaries)
    }


def _guesses(form: str, tag: str, model: Model) -> set[str]:
    """The model's lemma. A common present form gets that of a past one too, as it may be tagged."""
    is_common_present = tag == PRESENT and form.endswith("t") and form in model.features.rows
    return {model.lemma_of(form, own) for own in ((tag, PAST) if is_common_present else (tag,))}


def _entries(path: Path) -> Iterator[_VerbEntry]:
    for number, line in enumerate(read_lines(path), 1):
        try:
            record = json.loads(line)
            forms = list(map(_spellings, record["forms"]))
            frames = [(name, aux) for aux, names in record["frames"].items() for name in names]
            is_complete = bool(forms[INFINITIVE])
        except (ValueError, LookupError, TypeError, AttributeError):
            is_complete = False
        if not is_complete:
            message = "expected a JSON object with a verb's `forms` and `frames`"
            raise CgnegError(f"{path}:{number}: {message}")
        yield _VerbEntry(forms, frames)


def _frames(entry: _VerbEntry) -> Iterator[_VerbFrame]:
    spellings = [verb for verb in entry.forms[INFINITIVE] if verb.isalpha()]
    for name, auxiliary in entry.frames:
        particle, plain = _without_particle(name)
        yield from (_VerbFrame(particle + verb, plain, auxiliary) for verb in spellings)


def _spellings(form: str) -> list[str]:
    """`[boksen,boxen]` has two spellings, and `inflected(zien,ziene)` has one."""
    words = _WORD.findall(fold(form))
    return words[1:2] if form.startswith("inflected") else words


def _without_particle(frame: str) -> tuple[str, str]:
    """`part_pc_pp(op,tot)` is the particle op and the frame `pc_pp(tot)`."""
    match = re.fullmatch(r"part_(\w+)\('?(\w+)'?(?:,(.*))?\)", frame)
    if not match:
        return "", frame
    name, particle, rest = match.groups()
    return fold(particle), f"{name}({rest})" if rest else name
