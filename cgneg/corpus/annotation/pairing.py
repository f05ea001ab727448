"""Pairing the members of two lists one to one."""

from collections.abc import Mapping


def best_pairs(weights: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """Return the pairs of greatest total weight in which no member of either side stands twice.

    `weights` has the pairs that are allowed, each an index on the left and one on the right.
    """
    lefts = {left for left, _ in weights}
    rights = {right for _, right in weights}
    if len(lefts) == len(rights) == len(weights):  # no two pairs compete
        return sorted(weights)
    import networkx

    # One graph holds both sides, so the right side gets the negative numbers: -1, -2, …
    graph = networkx.Graph()
    graph.add_weighted_edges_from(
        (left, -1 - right, weight) for (left, right), weight in weights.items()
    )
    return sorted((max(edge), -1 - min(edge)) for edge in networkx.max_weight_matching(graph))
