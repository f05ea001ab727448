"""A derivation's dependencies in, a tree by the rules of Universal Dependencies (UD) out.

Read `conversion.py` first. It runs three stages: `content_heads.py` puts content words above
function words, `relation_names.py` names each relation, and `guidelines.py` mends what UD forbids.
"""
