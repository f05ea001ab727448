"""A categorial grammar parser that knows what a negation negates.

This is the public API, which docs/python.md describes. Each name is imported when it is first
used, so that `import cgneg` and `cgneg --help` start at once. A new name therefore stands in three
places: among the imports for type checkers, in `__all__`, and in `_HOMES`.
"""

from importlib import import_module
from types import FunctionType
from typing import TYPE_CHECKING, Any

from cgneg.recursion import recursive

if TYPE_CHECKING:
    from cgneg.analysis import Analysis
    from cgneg.corpus.annotation.projection import project, write_annotation
    from cgneg.corpus.annotation.score_files import score, write_scores
    from cgneg.corpus.mining.miners import mine_npi, mine_pairs
    from cgneg.corpus.mining.mining_reports import write_candidates, write_collocations
    from cgneg.display.outputs import write
    from cgneg.errors import CgnegError, LimitError, NotationError, UsageError
    from cgneg.lexicon.reading import LexiconWarning
    from cgneg.logic.lambek.proving import Provability, prove
    from cgneg.logic.notation import read_category, read_term
    from cgneg.logic.printing import show
    from cgneg.parser import Parser, parse
    from cgneg.semantics.contexts.governors import Governor
    from cgneg.semantics.contexts.word_contexts import Context
    from cgneg.semantics.entailment.verdicts import Verdict, entails
    from cgneg.semantics.negations import Negation
    from cgneg.semantics.polarity.items import PolarityItem
    from cgneg.text.tokens import Token
    from cgneg.training.link_tables import train_links
    from cgneg.training.relations import learn_relations
    from cgneg.training.tagger.recipes import TrainedModel, train
    from cgneg.training.transfer.learning import train_transfer
    from cgneg.training.verb_frames import train_frames
    from cgneg.training.wordnet_tables import train_wordnet
    from cgneg.transfer.english import Rendering
    from cgneg.translation.check.check_api import check, update_baseline, write_findings
    from cgneg.translation.check.checking import Comparison
    from cgneg.translation.check.reports import Comparisons, write_comparisons
    from cgneg.translation.engines.settings import Engine
    from cgneg.translation.filling.fill_api import FilledFile, fill
    from cgneg.translation.hints.hints_api import annotate, hints, write_hints
    from cgneg.translation.own_english import reorder
    from cgneg.translation.translating import Translation, translate
    from cgneg.workbench.coverage import coverage
    from cgneg.workbench.coverage_report import Coverage
    from cgneg.workbench.lint.faults import Fault
    from cgneg.workbench.lint.linting import lint

__version__ = "0.1.0"
__all__ = [
    "Analysis",
    "CgnegError",
    "Comparison",
    "Comparisons",
    "Context",
    "Coverage",
    "Engine",
    "Fault",
    "FilledFile",
    "Governor",
    "LexiconWarning",
    "LimitError",
    "Negation",
    "NotationError",
    "Parser",
    "PolarityItem",
    "Provability",
    "Rendering",
    "Token",
    "TrainedModel",
    "Translation",
    "UsageError",
    "Verdict",
    "annotate",
    "check",
    "coverage",
    "entails",
    "fill",
    "hints",
    "learn_relations",
    "lint",
    "mine_npi",
    "mine_pairs",
    "parse",
    "project",
    "prove",
    "read_category",
    "read_term",
    "reorder",
    "score",
    "show",
    "train",
    "train_frames",
    "train_links",
    "train_transfer",
    "train_wordnet",
    "translate",
    "update_baseline",
    "write",
    "write_annotation",
    "write_candidates",
    "write_collocations",
    "write_comparisons",
    "write_findings",
    "write_hints",
    "write_scores",
]
_HOMES = {
    "analysis": ["Analysis"],
    "corpus.annotation.projection": ["project", "write_annotation"],
    "corpus.annotation.score_files": ["score", "write_scores"],
    "corpus.mining.miners": ["mine_npi", "mine_pairs"],
    "corpus.mining.mining_reports": ["write_candidates", "write_collocations"],
    "display.outputs": ["write"],
    "errors": ["CgnegError", "LimitError", "NotationError", "UsageError"],
    "lexicon.reading": ["LexiconWarning"],
    "logic.lambek.proving": ["Provability", "prove"],
    "logic.notation": ["read_category", "read_term"],
    "logic.printing": ["show"],
    "parser": ["Parser", "parse"],
    "semantics.contexts.governors": ["Governor"],
    "semantics.contexts.word_contexts": ["Context"],
    "semantics.entailment.verdicts": ["Verdict", "entails"],
    "semantics.negations": ["Negation"],
    "semantics.polarity.items": ["PolarityItem"],
    "text.tokens": ["Token"],
    "training.relations": ["learn_relations"],
    "training.wordnet_tables": ["train_wordnet"],
    "training.link_tables": ["train_links"],
    "training.verb_frames": ["train_frames"],
    "training.tagger.recipes": ["TrainedModel", "train"],
    "training.transfer.learning": ["train_transfer"],
    "transfer.english": ["Rendering"],
    "translation.check.check_api": ["check", "update_baseline", "write_findings"],
    "translation.check.checking": ["Comparison"],
    "translation.check.reports": ["Comparisons", "write_comparisons"],
    "translation.engines.settings": ["Engine"],
    "translation.filling.fill_api": ["FilledFile", "fill"],
    "translation.hints.hints_api": ["annotate", "hints", "write_hints"],
    "translation.own_english": ["reorder"],
    "translation.translating": ["Translation", "translate"],
    "workbench.coverage": ["coverage"],
    "workbench.coverage_report": ["Coverage"],
    "workbench.lint.faults": ["Fault"],
    "workbench.lint.linting": ["lint"],
}


def __getattr__(name: str) -> Any:
    home = next((module for module, names in _HOMES.items() if name in names), None)
    if home is None:
        raise AttributeError(f"module 'cgneg' has no attribute {name!r}")
    found = getattr(import_module(f"cgneg.{home}"), name)
    if isinstance(found, FunctionType):
        found = recursive(found)  # any of them may be given the term of a long sentence
        found.__module__ = __name__  # where pickle looks for it
    globals()[name] = found
    return found


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
