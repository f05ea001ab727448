"""cgneg's own English: BLEU, the negation, what word choice gains, and the rate."""

import re

from sacrebleu import corpus_bleu

from benchmarks.common import Rows, Setting, cgneg, share, table
from benchmarks.speed import negated, rate
from cgneg import Parser, check
from cgneg.transfer.choices import Chooser, TransferTable, Weights
from cgneg.transfer.dictionary import translations
from cgneg.transfer.english import render
from cgneg.transfer.word_order import Layout

NEGATOR = re.compile(
    r"n't|\b(not|no|never|nothing|nobody|none|nowhere|neither|nor|without|cannot)\b", re.I
)


class Commonest(TransferTable):
    """The bundled words, each with its commonest translation whatever its partners."""

    def get(self, key: str) -> Weights | None:
        weights = super().get(key)
        return weights._replace(gains={}) if weights else None


def measure(setting: Setting) -> Rows:
    parser = Parser()
    rules = parser.transfer_rules
    unswayed = rules._replace(dictionary=Commonest(rules.dictionary.path))
    for name, header_lines in (("tatoeba-negated-dev.tsv", 0), ("flores-mt-dev.tsv", 1)):
        rows = table(setting.evaluation(name))[header_lines:]
        analyses = list(parser.parse_many(dutch for dutch, *_ in rows))
        references = [reference for _, reference, *_ in rows]
        outputs = {
            "": [a.english for a in analyses],
            ", --formal": [a.rendering(formal=True).text for a in analyses],
            ", commonest words": [
                render(Layout(a.source(unswayed), Chooser()), contract=True).text for a in analyses
            ],
        }
        for how, english in outputs.items():
            yield f"BLEU, {name}{how}", f"{corpus_bleu(english, [references]).score:.1f}"
        dutch = [a.text for a in analyses if a.negations]
        english = [a.english for a in analyses if a.negations]
        errors = (comparison.severity == "error" for comparison in check(dutch, english))
        yield "  negated sentences with an error in `check`", share(errors)
        if "negated" in name:
            yield "  outputs with a negation word", share(map(NEGATOR.search, outputs[""]))
    yield (
        "scope suite, the English negation on the right verb",
        share(_on_the_right_verb(setting, parser)),
    )
    lines = negated(setting)
    yield (
        "translate against hints, negated prose",
        f"{rate('translate', lines) / rate('hints', lines):.2f}x",
    )


def _on_the_right_verb(setting: Setting, parser: Parser) -> list[bool]:
    """Whether English, parsed in turn, negates a translation of a verb that the suite marks."""
    gold = setting.tool("score_scope").read_gold(setting.shared / "suites/scope.tsv")
    english, outcomes = Parser("en"), []
    lines = cgneg("translate", "--lines", lines=(row["text"] for row in gold)).output.splitlines()
    for row, line in zip(gold, lines, strict=True):
        dutch, back = parser.parse(row["text"]), english.parse(line)
        lemmas = dutch.source(parser.transfer_rules).lemmas
        negated_in_english = {
            leaf.lemma.split("_")[0]
            for negation in back.negations
            for token in negation.predicate
            if (leaf := back.dependencies.leaves[token.number])
        }
        for negation in row["negations"]:
            starts = {start for start, _ in negation["predicate"]}
            verbs = (lemmas[t.number] for t in dutch.tokens if t.start in starts)
            outcomes.append(any(negated_in_english & translations("nl", verb) for verb in verbs))
    return outcomes
