"""The Universal Dependencies relation for each of the grammar's roles."""

from cgneg.parsing.dependencies import FLAT
from cgneg.parsing.universal.content_heads import CLAUSAL, ContentTree

_NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM", "X", "SYM"})
_RELATIONS = {
    "obj": "obj",
    "iobj": "iobj",
    "refl": "expl:pv",
    "expl": "expl",
    "pred": "xcomp",
    "vc": "xcomp",
    "comp": "ccomp",
    "prt": "compound:prt",
    "det": "det",
    "num": "nummod",
    "app": "appos",
    "cc": "cc",
    "link": "cc",
    "conj": "conj",
    "glue": "parataxis",
    "remnant": "orphan",
    "punct": "punct",
    "root": "root",
}


def relation_of(token: int, tree: ContentTree) -> str:
    """The relation between a token and its head."""
    role, part, head = tree.roles[token], tree.parts[token], tree.heads[token]
    if token in tree.function_words:
        return tree.function_words[token]
    if role == FLAT:
        return "flat" if tree.parts[head] in _NOMINAL else "fixed"
    if role == "su":
        subject = "csubj" if tree.atoms[token] in CLAUSAL else "nsubj"
        return f"{subject}:pass" if tree.has_function_word(head, "aux:pass") else subject
    if role == "det" and _is_possessor(token, tree):
        return "nmod:poss"
    if role == "num" and part != "NUM":
        return "det"
    return _RELATIONS.get(role) or _modifier_relation(token, tree)


def _is_possessor(token: int, tree: ContentTree) -> bool:
    leaf = tree.original.leaves[token]
    return tree.parts[token] in ("NOUN", "PROPN") or bool(leaf and leaf.tag.endswith(".poss"))


def _modifier_relation(token: int, tree: ContentTree) -> str:
    """It depends on what the modifier is, and on whether it modifies a noun."""
    of_noun = _modifies_noun(token, tree)
    if tree.atoms[token] == "rel":
        return "acl:relcl"
    if tree.atoms[token] in CLAUSAL:
        return "acl" if of_noun else "advcl"
    is_verbal_noun = tree.parts[token] == "VERB" and tree.has_function_word(token, "case")
    if tree.parts[token] in _NOMINAL or is_verbal_noun:
        return "nmod" if of_noun else "obl"
    return "amod" if of_noun else "advmod"


def _modifies_noun(token: int, tree: ContentTree) -> bool:
    """A modifier of a copula, which has come to hang under the predicate noun, does not."""
    head = tree.heads[token]
    host = tree.original.leaves[head]
    is_noun = tree.parts[head] in _NOMINAL and host and host.category.atom.name in ("n", "np")
    return bool(is_noun) and tree.atoms[tree.original.heads[token]] != "s"
