"""onnxruntime, with its telemetry off. Import it from here, and nowhere else."""

import os

# Read when the library loads. Without it, each run stores a device id and tries the network.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

__all__ = ["onnxruntime"]
