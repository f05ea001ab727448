"""The rule tables for a model and a lexicon, compiled once and kept in the user's cache."""

from pathlib import Path

from cgneg.cache import cached, digest
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.logic.categories import Category
from cgneg.parsing.rule_tables import Tables, compile_tables
from cgneg.parsing.rules import SETS, Rules
from cgneg.parsing.tagger.model import DESCRIPTION, Model


def tables_for(folder: Path, model: Model, rules: Rules) -> Tables:
    """The tables for the model in a folder. The model's categories keep their numbers."""
    lexicon = rules.lexicon
    written = _written_categories(lexicon, model)

    def compiled() -> Tables:
        from cgneg.logic.notation import CategoryNames, read_category  # lark is slow to start

        # Extending the language's own tables with a user's entries is far quicker than anew.
        own = load_lexicon(folder)
        adds_categories = set(_written_categories(own, model)) < set(written)
        extends = adds_categories and _grammar(own) == _grammar(lexicon)
        base = tables_for(folder, model, Rules(own)) if extends else None
        signature = CategoryNames(lexicon.atoms, lexicon.attributes)
        guessed = [read_category(text, signature) for text in model.categories]
        phrases = [read_category(text, signature) for text in model.phrases]
        return compile_tables(rules, guessed + written, phrases, model.roles, base)

    key = digest([folder / DESCRIPTION], written, _grammar(lexicon))
    return cached("the grammar's rules to tables", key, compiled)


def _written_categories(lexicon: Lexicon, model: Model) -> list[Category]:
    """The categories of the lexicon's entries that the model does not know."""
    known, used = set(model.categories), {entry.category for entry in lexicon.entries}
    return sorted((category for category in used if str(category) not in known), key=str)


def _grammar(lexicon: Lexicon) -> object:
    """All else in a lexicon that the tables depend on. The shifts hold their costs."""
    return lexicon.shifts, lexicon.sentence_roots, [sorted(lexicon.members(name)) for name in SETS]
