"""Turns a transformer's published weights into an int8 ONNX graph, once.

Only the safetensors file can be relied on, so the graph is built here. The word embeddings are
four fifths of that file and stay in it: the encoder reads the few rows that a sentence needs.
"""

import json
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from towpath.core.model.matrix import Matrix

TOKEN_DEPTH = 2 / 3
"""A layer this far down says more about a word's role than the last, which serves the whole."""
LARGEST_WEIGHT = 63
"""Seven bits, because eight saturate on processors without VNNI."""
BY_DISTANCE = "encoder.relative_attention_bias.weight"
"""MPNet adds to its attention a weight for how far apart two pieces stand."""
AS_IN_BERT = {
    # A model with a head of its own keeps the rest under its architecture's name.
    r"^(?:roberta|bert)\.": "",
    r"attn\.q\b": "self.query",
    r"attn\.k\b": "self.key",
    r"attn\.v\b": "self.value",
    r"attn\.o\b": "output.dense",
    r"attention\.LayerNorm": "attention.output.LayerNorm",
}


@dataclass(frozen=True)
class Tensors:
    """A safetensors file, read piecemeal. Mapping it would count its pages as our memory."""

    path: Path
    header: dict[str, Any]
    start: int

    @classmethod
    def open(cls, path: Path) -> "Tensors":
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(min(length, 1 << 24)))
        for theirs, ours in AS_IN_BERT.items():
            header = {re.sub(theirs, ours, name): each for name, each in header.items()}
        return cls(path, header, 8 + length)

    def __getitem__(self, name: str) -> Matrix:
        entry = self.header[name]
        size, offset = int(np.prod(entry["shape"])), self.start + entry["data_offsets"][0]
        return np.fromfile(self.path, np.float32, size, offset=offset).reshape(entry["shape"])

    def rows(self, name: str, numbers: list[int]) -> Matrix:
        entry = self.header[name]
        size = entry["shape"][1] * 4
        data = bytearray()
        with self.path.open("rb", buffering=0) as file:
            for number in numbers:
                file.seek(self.start + entry["data_offsets"][0] + number * size)
                data += file.read(size)
        return np.frombuffer(data, np.float32).reshape(len(numbers), -1)


def write_graph(folder: Path, file: BinaryIO) -> None:
    """Protobuf messages that follow one another are read as one, so no weights are held."""
    # Needed on the first run only.
    from onnx import GraphProto, ModelProto, NodeProto, TensorProto, helper, numpy_helper

    tensors = Tensors.open(folder / "model.safetensors")
    config = json.loads((folder / "config.json").read_bytes())
    width, heads = config["hidden_size"], config["num_attention_heads"]
    is_relative = BY_DISTANCE in tensors.header
    nodes: list[NodeProto] = []
    numbers = count()

    def constant(array: NDArray[Any]) -> str:
        tensor = numpy_helper.from_array(array, name := f"c{next(numbers)}")
        file.write(ModelProto(graph=GraphProto(initializer=[tensor])).SerializeToString())
        return name

    def node(operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"n{len(nodes)}"
        nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def dense(x: str, name: str) -> str:
        weight = tensors[f"{name}.weight"].T
        scale = np.maximum(np.abs(weight).max(axis=0), 1e-9) / LARGEST_WEIGHT
        quantised = constant(np.round(weight / scale).astype(np.int8))
        weights, bias = (quantised, constant(scale), ""), constant(tensors[f"{name}.bias"])
        if not is_relative:
            return node("DynamicQuantizeMatMul", x, *weights, bias, domain="com.microsoft")
        # A few pieces have far larger states than the rest, which one scale would flatten.
        largest = node("ReduceMax", node("Abs", x), axes=[1])
        even = node("Div", x, largest)
        product = node("DynamicQuantizeMatMul", even, *weights[:2], domain="com.microsoft")
        return node("Add", node("Mul", product, largest), bias)

    def norm(x: str, name: str) -> str:
        gain, bias = (constant(tensors[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias"))
        return node("LayerNormalization", x, gain, bias, epsilon=config["layer_norm_eps"])

    def by_head(x: str, name: str, order: list[int]) -> str:
        split = node("Reshape", dense(x, name), constant(np.array([-1, heads, width // heads])))
        return node("Transpose", split, perm=order)

    def layer(x: str, name: str) -> str:
        query = by_head(x, f"{name}.attention.self.query", [1, 0, 2])
        key = by_head(x, f"{name}.attention.self.key", [1, 2, 0])
        value = by_head(x, f"{name}.attention.self.value", [1, 0, 2])
        scale = constant(np.array((width // heads) ** -0.5, np.float32))
        scores = node("Mul", node("MatMul", query, key), scale)
        attention = node("Softmax", node("Add", scores, "by_distance") if is_relative else scores)
        mixed = node("Transpose", node("MatMul", attention, value), perm=[1, 0, 2])
        mixed = node("Reshape", mixed, constant(np.array([-1, width])))
        attended = f"{name}.attention.output"
        x = norm(node("Add", dense(mixed, f"{attended}.dense"), x), attended)
        wide = node("Gelu", dense(x, f"{name}.intermediate.dense"), domain="com.microsoft")
        return norm(node("Add", dense(wide, f"{name}.output.dense"), x), f"{name}.output")

    states = [norm("embedded", "embeddings")]
    for number in range(config["num_hidden_layers"]):
        states.append(layer(states[-1], f"encoder.layer.{number}"))
    node("Identity", states[round(TOKEN_DEPTH * config["num_hidden_layers"])], output="tokens")
    node("Identity", states[-1], output="last")

    ends = [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, ["length", width])
        for name in ("embedded", "tokens", "last")
    ]
    pairs = helper.make_tensor_value_info("by_distance", TensorProto.FLOAT, [heads, None, None])
    inputs = [ends[0], pairs] if is_relative else ends[:1]
    graph = helper.make_graph(nodes, "encoder", inputs, ends[1:])
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    file.write(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())
