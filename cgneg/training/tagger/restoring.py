"""Starting from an earlier model: its weights, read back from the graph that `export` wrote."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import onnx
import torch
from torch import Tensor, nn

from cgneg.errors import CgnegError
from cgneg.parsing.tagger.features import BUCKETS, UNKNOWN
from cgneg.parsing.tagger.model import NETWORK, Model
from cgneg.training.tagger.export import DIRECTIONS, EXTRA, ONNX_GATES
from cgneg.training.tagger.network import Network

UNLEARNED = 3.0  # a new label starts with its score this much lower, so that it disturbs nothing


class Earlier(NamedTuple):
    """An earlier model: what its numbers mean, and its graph."""

    model: Model
    graph: onnx.GraphProto
    folder: Path

    def constants(self, operator: str) -> list[list[Tensor]]:
        """The constant inputs of each node of this kind, in the order of the graph."""
        stored = {constant.name: constant for constant in self.graph.initializer}
        nodes = (node for node in self.graph.node if node.op_type == operator)
        return [[_tensor(stored[name]) for name in node.input if name in stored] for node in nodes]

    def linear_layers(self) -> list[Tensor]:
        """The hidden, arc and output layers: each a row for an output, with its bias last."""
        stored = {constant.name: constant for constant in self.graph.initializer}
        products = (node for node in self.graph.node if node.op_type == "MatMulInteger")
        layers = []
        for node, (bias,) in zip(products, self.constants("Add"), strict=True):
            _, weights, _, zero = node.input
            scale = weights.replace("_quantized", "_scale")
            weight = _dequantised(*(_tensor(stored[name]) for name in (weights, scale, zero)))
            layers.append(torch.cat([weight, bias.unsqueeze(1)], 1))
        return layers


def read_earlier(folder: Path) -> Earlier:
    """Read the model in a folder."""
    return Earlier(Model(folder), onnx.load(folder / NETWORK).graph, folder)


@torch.no_grad()
def restore(network: Network, words: Sequence[str], earlier: Earlier) -> None:
    """Give a new network the earlier weights. `words` are those with an embedding row in it.

    The two may differ in their words and labels: what is new starts from nothing.
    """
    try:
        _restore_embedding(network, words, earlier)
        layers = zip(network.lstms, earlier.constants("DynamicQuantizeLSTM"), strict=True)
        for i, (lstm, constants) in enumerate(layers):
            _restore_lstm(lstm, constants, after_lstm=i > 0)
        hidden, arc, output = earlier.linear_layers()
        network.hidden.weight.copy_(_unspaced(hidden[:, :-1]))
        network.hidden.bias.copy_(hidden[:, -1])
        _set_layer(network.arc, arc)
        _restore_output(network, output, earlier.model)
    except (ValueError, RuntimeError) as error:
        reason = f"its network has another shape than this version of cgneg trains ({error})"
        raise CgnegError(f"cannot start from the model in {earlier.folder}: {reason}") from None


def _restore_embedding(network: Network, words: Sequence[str], earlier: Earlier) -> None:
    (rows,), (scales,) = earlier.constants("Gather")
    old, new = rows * scales, network.embedding.weight
    new[:BUCKETS] = old[:BUCKETS]
    unknown = old[UNKNOWN]
    for row, word in enumerate(words, BUCKETS):
        old_row = earlier.model.features.rows.get(word)
        new[row] = unknown if old_row is None else old[old_row]


def _restore_lstm(lstm: nn.Module, constants: Sequence[Tensor], after_lstm: bool) -> None:
    inputs, recurrent, biases, input_scale, input_zero, recurrent_scale, recurrent_zero = constants
    for i, direction in enumerate(DIRECTIONS):
        from_input = _dequantised(inputs[i], input_scale[i], input_zero[i])
        bias, _ = biases[i].chunk(2)
        weights = {
            "weight_ih": _unspaced(from_input) if after_lstm else from_input,
            "weight_hh": _dequantised(recurrent[i], recurrent_scale[i], recurrent_zero[i]),
            "bias_ih": bias,
            "bias_hh": torch.zeros_like(bias),
        }
        for name, weight in weights.items():
            gates = weight.unflatten(0, (len(ONNX_GATES), -1))[:, :-EXTRA]
            in_torch_order = gates[torch.tensor(ONNX_GATES).argsort()]
            getattr(lstm, f"{name}_l0{direction}").copy_(in_torch_order.flatten(0, 1))


def _restore_output(network: Network, layer: Tensor, model: Model) -> None:
    """Keep the score of each label that both have."""
    categories, roles, tags = layer.split([*map(len, (model.categories, model.roles, model.tags))])
    nothing = torch.zeros(layer.size(1))
    nothing[-1] = -UNLEARNED
    by_role = dict(zip(model.roles, roles, strict=True))
    by_tag = dict(zip(model.tags, tags, strict=True))
    rows = [by_role.get(role, nothing) for role in network.labels.roles]
    rows += [by_tag.get(tag, nothing) for tag in network.labels.tags]
    _set_layer(network.by_name, torch.stack(rows))

    # The graph has only each category's sum. Share it out over the parts as evenly as may be,
    # which also gives a new category a start, from the parts that it shares with known ones.
    by_category = dict(zip(model.categories, categories, strict=True))
    names = [str(category) for category in network.labels.categories]
    known = [i for i, name in enumerate(names) if name in by_category]
    if known:
        parts = network.parts.to_dense()
        known_sums = torch.stack([by_category[names[i]] for i in known])
        sums = parts @ torch.linalg.pinv(parts[known]) @ known_sums
        sums[[name not in by_category for name in names]] += nothing
        _set_layer(network.by_part, torch.linalg.pinv(parts) @ sums)


def _set_layer(layer: nn.Linear, rows: Tensor) -> None:
    layer.weight.copy_(rows[:, :-1])
    layer.bias.copy_(rows[:, -1])


def _tensor(constant: onnx.TensorProto) -> Tensor:
    return torch.tensor(onnx.numpy_helper.to_array(constant)).float()


def _dequantised(weights: Tensor, scale: Tensor, zero: Tensor) -> Tensor:
    """Turn (input, output) bytes into (output, input) weights, less the two extra inputs."""
    return ((weights - zero) * scale)[:-EXTRA].T


def _unspaced(weight: Tensor) -> Tensor:
    """Drop the inputs from the two extra units of each direction of the layer before."""
    return weight.unflatten(-1, (len(DIRECTIONS), -1))[..., :-EXTRA].flatten(-2)
