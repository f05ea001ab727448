"""A fitted network as a quantised ONNX graph, so that users need no torch.

The runtime quantises each tensor by its own range, so the sentences of a batch would affect
each other's scores. Here each such tensor gets two extra columns that hold its extremes and have
no weight. The range is then fixed, and a sentence scores the same in any company.
"""

import logging
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor
from torch.nn.functional import pad

from cgneg.parsing.tagger.features import WIDTH
from cgneg.training.tagger.network import Network

SATURATED = 30.0
END = 1 << 30


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def __call__(self, kind: str, *inputs: Any, name: str = "", **attributes: Any) -> str:
        names = [x if isinstance(x, str) else self._constant(x) for x in inputs]
        output = name or f"v{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: Tensor | list[int] | float) -> str:
        kind = np.int64 if isinstance(value, list) else np.float32
        array = value.detach().numpy() if isinstance(value, Tensor) else np.array(value, kind)
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return str(self.constants[-1].name)

    def ranged(self, x: str, low: float, high: float) -> str:
        x = self("Clip", x, low, high)
        return self("Pad", self("Pad", x, [0, 0, 0, 0, 0, 1], low), [0, 0, 0, 0, 0, 1], high)

    def linear(self, x: str, weight: Tensor, bias: Tensor, name: str = "") -> str:
        """Of an `x` that has its two extra columns."""
        return self("Add", self("MatMul", x, pad(weight, (0, 2)).T), bias, name=name)


@torch.no_grad()
def export(network: Network, sample: list[Tensor], path: Path) -> None:
    """`sample` holds some sentences' features, to find the ranges from."""
    op, size = _Graph(), network.size
    embedded, hidden = _ranges(network, sample)
    table = network.embedding.weight
    scale = table.abs().amax(1, keepdim=True).clamp(1e-8) / 127
    rows = op(
        "Cast",
        op("Gather", (table / scale).round().to(torch.int8), "features"),
        to=TensorProto.FLOAT,
    )
    x = op("ReduceSum", op("Mul", rows, op("Gather", scale, "features")), [2], keepdims=0)
    for i, lstm in enumerate(network.lstms):
        w, r, bias = _weights(lstm, after_lstm=i > 0)
        x = op.ranged(x, *((-1.0, 1.0) if i else (-embedded, embedded)))
        x = op(
            "LSTM", x, w, r, bias, "lengths", direction="bidirectional", hidden_size=size.hidden + 2
        )
        by_sentence = i == len(network.lstms) - 1
        x = op(
            "Reshape",
            op("Transpose", x, perm=[2, 0, 1, 3] if by_sentence else [0, 2, 1, 3]),
            [0, 0, -1],
        )
    x = op.linear(op.ranged(x, -1.0, 1.0), _spaced(network.hidden.weight), network.hidden.bias)
    dependent, word = (
        op.ranged(op("Slice", x, [1, start], [END, end], [1, 2]), 0.0, hidden)
        for start, end in ((0, size.arc), (2 * size.arc, END))
    )
    head = op(
        "Transpose", op("Relu", op("Slice", x, [size.arc], [2 * size.arc], [2])), perm=[0, 2, 1]
    )
    op("MatMul", op.linear(dependent, network.arc.weight, network.arc.bias), head, name="arcs")
    op.linear(word, *network.output_layer(), name="scores")

    value = helper.make_tensor_value_info
    inputs = (
        value("features", TensorProto.INT32, [None, None, WIDTH]),
        value("lengths", TensorProto.INT32, [None]),
    )
    outputs = [value(name, TensorProto.FLOAT, [None] * 3) for name in ("arcs", "scores")]
    graph = helper.make_graph(op.nodes, "tagger", inputs, outputs, op.constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    logging.getLogger().setLevel(logging.ERROR)
    # Seven bits, since processors without VNNI saturate on eight and would give other results.
    options = {"weight_type": QuantType.QInt8, "per_channel": True, "reduce_range": True}
    quantize_dynamic(model, path, op_types_to_quantize=["MatMul", "LSTM"], **options)


def _ranges(network: Network, sample: list[Tensor]) -> list[float]:
    """Nearly the largest value of the embeddings, and of the last hidden layer."""
    seen: list[list[Tensor]] = [[], []]
    hooks = [
        layer.register_forward_hook(lambda _, __, x, own=own, f=f: own.append(f(x).flatten()))
        for layer, own, f in zip(
            (network.embedding, network.hidden), seen, (torch.abs, torch.relu), strict=True
        )
    ]
    network.eval()
    for features in sample:
        network(features[:, None], None)
    for hook in hooks:
        hook.remove()
    return [float(np.quantile(torch.cat(own).numpy(), 0.99999)) for own in seen]


def _spaced(weight: Tensor) -> Tensor:
    """With no weight on the two extra units of each direction of the layer before."""
    return pad(weight.unflatten(-1, (2, -1)), (0, 2)).flatten(-2)


def _weights(lstm: torch.nn.Module, after_lstm: bool) -> tuple[Tensor, Tensor, Tensor]:
    """In ONNX's layout, with two more units whose states grow faster than any other can."""

    def gates(name: str) -> Tensor:
        both = torch.stack([getattr(lstm, f"{name}_l0{suffix}") for suffix in ("", "_reverse")])
        return pad(both.reshape(2, 4, both.shape[1] // 4, -1)[:, [0, 3, 1, 2]], (0, 0, 0, 2))

    w, bias = gates("weight_ih").flatten(1, 2), gates("bias_ih") + gates("bias_hh")
    bias[:, :, -2:], bias[:, 3, -1] = SATURATED, -SATURATED
    bias = bias.flatten(1)
    r = pad(gates("weight_hh").flatten(1, 2), (0, 2))
    return pad(_spaced(w) if after_lstm else w, (0, 2)), r, torch.cat([bias, 0 * bias], 1)
