"""A fitted network as a quantised ONNX graph, so that users need no torch.

The runtime quantises each tensor by its own range, so the sentences of a batch would affect
each other's scores. Here each such tensor gets two extra columns that hold its extremes and have
no weight. The range is then fixed, and a sentence scores the same in any company.
"""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor
from torch.nn.functional import pad

import cgneg.parsing.tagger.runtime  # noqa: F401  (loads onnxruntime with its telemetry off)
from cgneg.parsing.tagger.features import WIDTH
from cgneg.training.tagger.network import Network

EXTRA = 2  # the columns, or an LSTM's units, that hold a tensor's extremes
DIRECTIONS = ("", "_reverse")  # the endings of torch's names for an LSTM's weights
ONNX_GATES = [0, 3, 1, 2]  # ONNX's input, output, forget and cell gates, by their place in torch
CELL_GATE = 3  # in ONNX's order
SATURATED = 30.0  # a bias that opens a gate all the way
END = 2**30  # of a slice: past any length


class _Graph:
    """An ONNX graph in the making. Its values go by name."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, kind: str, *inputs: Any, name: str = "", **attributes: Any) -> str:
        """Add an operator, and give its output's name. An input that is no name is a constant."""
        names = [x if isinstance(x, str) else self._constant(x) for x in inputs]
        output = name or f"v{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: Tensor | list[int] | float) -> str:
        kind = np.int64 if isinstance(value, list) else np.float32
        array = value.detach().numpy() if isinstance(value, Tensor) else np.array(value, kind)
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(array, name))
        return name

    def ranged(self, x: str, low: float, high: float) -> str:
        """Clip `x` to a range, and add the two columns that hold its ends."""
        one_more_column = [0, 0, 0, 0, 0, 1]
        x = self.add("Clip", x, low, high)
        return self.add("Pad", self.add("Pad", x, one_more_column, low), one_more_column, high)

    def linear(self, x: str, weight: Tensor, bias: Tensor, name: str = "") -> str:
        """Apply a linear layer to an `x` that has its two extra columns."""
        return self.add("Add", self.add("MatMul", x, pad(weight, (0, EXTRA)).T), bias, name=name)


class _Limits(NamedTuple):
    """Nearly the largest value that each of two layers gives."""

    embedding: float
    hidden: float


@torch.no_grad()
def export(network: Network, sample: Sequence[Tensor], path: Path) -> None:
    """Write the network to `path`. `sample` holds some sentences' features, to find ranges from."""
    from onnxruntime.quantization import QuantType, quantize_dynamic

    graph, limits = _Graph(), _limits(network, sample)
    embedded = _embed(graph, network)
    _score(graph, network, _recur(graph, network, embedded, limits), limits)

    value = helper.make_tensor_value_info
    inputs = (
        value("features", TensorProto.INT32, [None, None, WIDTH]),
        value("lengths", TensorProto.INT32, [None]),
    )
    outputs = [value(name, TensorProto.FLOAT, [None] * 3) for name in ("arcs", "scores")]
    whole = helper.make_graph(graph.nodes, "tagger", inputs, outputs, graph.constants)
    model = helper.make_model(whole, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    # Seven bits, since processors without VNNI saturate on eight and would give other results.
    options = {"weight_type": QuantType.QInt8, "per_channel": True, "reduce_range": True}
    disabled = logging.root.manager.disable
    logging.disable(logging.WARNING)  # the quantiser advises a step that this graph does not need
    try:
        quantize_dynamic(model, path, op_types_to_quantize=["MatMul", "LSTM"], **options)
    finally:
        logging.disable(disabled)


def _embed(graph: _Graph, network: Network) -> str:
    """Sum each word's rows of the embedding table, which is kept as bytes with a scale a row."""
    table = network.embedding.weight
    scale = table.abs().amax(1, keepdim=True).clamp(1e-8) / 127
    rows = graph.add("Gather", (table / scale).round().to(torch.int8), "features")
    rows = graph.add("Cast", rows, to=TensorProto.FLOAT)
    scaled = graph.add("Mul", rows, graph.add("Gather", scale, "features"))
    return graph.add("ReduceSum", scaled, [2], keepdims=0)


def _recur(graph: _Graph, network: Network, x: str, limits: _Limits) -> str:
    """Run the LSTMs over (place, sentence, value), and give (sentence, place, value)."""
    units = network.size.hidden + EXTRA
    for i, lstm in enumerate(network.lstms):
        is_first, is_last = i == 0, i == len(network.lstms) - 1
        limit = limits.embedding if is_first else 1.0
        inputs = graph.ranged(x, -limit, limit), *_weights(lstm, after_lstm=not is_first), "lengths"
        x = graph.add("LSTM", *inputs, direction="bidirectional", hidden_size=units)
        # An LSTM gives (place, direction, sentence, unit).
        x = graph.add("Transpose", x, perm=[2, 0, 1, 3] if is_last else [0, 2, 1, 3])
        x = graph.add("Reshape", x, [0, 0, -1])
    return x


def _score(graph: _Graph, network: Network, x: str, limits: _Limits) -> None:
    """Add the two outputs, `arcs` and `scores`."""
    arc = network.size.arc
    x = graph.ranged(x, -1.0, 1.0)
    x = graph.linear(x, _spaced(network.hidden.weight), network.hidden.bias)

    def of_words(start: int, end: int) -> str:
        """These columns, for every place but the root's."""
        return graph.ranged(
            graph.add("Slice", x, [1, start], [END, end], [1, 2]), 0.0, limits.hidden
        )

    dependent, word = of_words(0, arc), of_words(2 * arc, END)
    head = graph.add("Relu", graph.add("Slice", x, [arc], [2 * arc], [2]))
    head = graph.add("Transpose", head, perm=[0, 2, 1])
    dependent = graph.linear(dependent, network.arc.weight, network.arc.bias)
    graph.add("MatMul", dependent, head, name="arcs")
    graph.linear(word, *network.output_layer(), name="scores")


def _limits(network: Network, sample: Sequence[Tensor]) -> _Limits:
    embedded: list[Tensor] = []
    hidden: list[Tensor] = []
    network.eval()
    with (
        network.embedding.register_forward_hook(lambda _, __, x: embedded.append(x.abs())),
        network.hidden.register_forward_hook(lambda _, __, x: hidden.append(x.relu())),
    ):
        for features in sample:
            network(features.unsqueeze(1), None)
    return _Limits(_nearly_largest(embedded), _nearly_largest(hidden))


def _nearly_largest(tensors: Sequence[Tensor]) -> float:
    return float(np.quantile(torch.cat([x.flatten() for x in tensors]).numpy(), 0.99999))


def _spaced(weight: Tensor) -> Tensor:
    """Give no weight to the two extra units of each direction of the layer before."""
    return pad(weight.unflatten(-1, (len(DIRECTIONS), -1)), (0, EXTRA)).flatten(-2)


def _weights(lstm: torch.nn.Module, after_lstm: bool) -> tuple[Tensor, Tensor, Tensor]:
    """An LSTM's input weights, recurrent weights and biases, in ONNX's layout.

    It gets two more units, whose states rise and fall faster than any other can.
    """

    def by_gate(name: str) -> Tensor:
        """As (direction, gate, unit, input)."""
        both = torch.stack([getattr(lstm, f"{name}_l0{direction}") for direction in DIRECTIONS])
        gates = both.reshape(len(DIRECTIONS), len(ONNX_GATES), lstm.hidden_size, -1)
        return pad(gates[:, ONNX_GATES], (0, 0, 0, EXTRA))

    inputs, recurrent = by_gate("weight_ih").flatten(1, 2), by_gate("weight_hh").flatten(1, 2)
    if after_lstm:
        inputs = _spaced(inputs)
    bias = by_gate("bias_ih") + by_gate("bias_hh")
    bias[:, :, -EXTRA:] = SATURATED
    bias[:, CELL_GATE, -1] = -SATURATED
    bias = bias.flatten(1)
    biases = torch.cat([bias, torch.zeros_like(bias)], 1)
    return pad(inputs, (0, EXTRA)), pad(recurrent, (0, EXTRA)), biases
