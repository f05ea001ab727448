"""CoNLL-U, with Universal Dependencies heads and relations from the derivation."""

from cgneg.analysis import Analysis
from cgneg.parsing.universal_dependencies import universal


def render(analysis: Analysis) -> str:
    """MISC has the category, and Cue, Predicate and Scope by the number of each negation."""
    tokens, tree = analysis.tokens, analysis.dependencies
    if not tokens:
        return ""
    heads, relations, parts = universal(tree, analysis.parser.lexicon)
    lines = [f"# text = {' '.join(analysis.text.split())}", f"# status = {analysis.status}"]
    lines += [f"# error = {analysis.error}"] * bool(analysis.error)
    for token, leaf, following in zip(tokens, tree.leaves, (*tokens[1:], None), strict=True):
        i = token.number
        misc = (
            [f"Category={str(leaf.category).replace('|', '+')}"] if leaf and leaf.head == i else []
        )
        for name in ("cue", "predicate", "scope"):
            found = [
                str(k) for k, n in enumerate(analysis.negations, 1) if token in getattr(n, name)
            ]
            misc += [f"{name.title()}={','.join(found)}"] * bool(found)
        misc += ["SpaceAfter=No"] * bool(following and following.start == token.end)
        lemma = leaf.lemma if leaf and leaf.tokens == 1 << i else token.text
        part, relation = (
            ("X", "dep" if i else "root") if analysis.error else (parts[i], relations[i])
        )
        row = (
            i + 1,
            token.text,
            lemma,
            part,
            "_",
            "_",
            heads[i] + 1,
            relation,
            "_",
            "|".join(misc) or "_",
        )
        lines.append("\t".join(map(str, row)))
    return "\n".join(lines) + "\n\n"
