"""Turn a mean-pooled sentence encoder from Hugging Face into a folder that `--encoder` takes.

    python benchmarks/export_encoder.py NAME DIR

It needs torch, transformers, onnx and onnxruntime, but not Foresay, so it can run in an environment of its own.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer

INPUTS = ["input_ids", "attention_mask"]
LEAST_COSINE = 0.97
PROBES = (
    "hi",
    "What does the microscope show?",
    "I tested the milk and the bread, but neither of them was contaminated, so what should I try next?",
    "こんにちは。",
    "今日は暑いので、海に泳ぎに行きたいです。",
    "¿Dónde está el laboratorio?",
)


class TokenVectors(torch.nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(name, attn_implementation="eager")

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> torch.Tensor:
        vectors: torch.Tensor = self.model(input_ids=input_ids, attention_mask=attention_mask)[0]
        return vectors


def export(network: TokenVectors, path: Path) -> None:
    ids = torch.ones((1, 8), dtype=torch.int64)
    with tempfile.TemporaryDirectory() as folder:
        full = str(Path(folder) / "model.onnx")
        axes = {name: {1: "tokens"} for name in (*INPUTS, "vectors")}
        torch.onnx.export(
            network,
            (ids, torch.ones_like(ids)),
            full,
            input_names=INPUTS,
            output_names=["vectors"],
            dynamic_axes=axes,
            dynamo=False,
        )
        # The reduced range keeps CPUs without VNNI from saturating.
        quantize_dynamic(full, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)


def cosines(network: TokenVectors, name: str, path: Path, tokenizer: Path) -> list[float]:
    """Between each probe's vector from torch and from the exported files."""
    theirs, ours = AutoTokenizer.from_pretrained(name), Tokenizer.from_file(str(tokenizer))
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    found = []
    for text in PROBES:
        given, ids = theirs(text, return_tensors="pt"), np.array([ours.encode(text).ids], np.int64)
        with torch.no_grad():
            wanted = network(*(given[each] for each in INPUTS))[0].mean(0).numpy()
        got = session.run(None, dict(zip(INPUTS, (ids, np.ones_like(ids)), strict=True)))[0][0].mean(0)
        found.append(float(wanted @ got / np.linalg.norm(wanted) / np.linalg.norm(got)))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name", help="A Hugging Face name.")
    parser.add_argument("dir", type=Path, help="The folder to write.")
    given = parser.parse_args()
    path, tokenizer = given.dir / "onnx" / "model_quantized.onnx", given.dir / "tokenizer.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    network = TokenVectors(given.name).eval()
    AutoTokenizer.from_pretrained(given.name).backend_tokenizer.save(str(tokenizer))
    export(network, path)
    found = cosines(network, given.name, path, tokenizer)
    print(f"Cosine with torch's vectors: least {min(found):.3f}, mean {np.mean(found):.3f}.")
    if min(found) < LEAST_COSINE:
        sys.exit(f"That is under {LEAST_COSINE}, so do not use {given.dir}.")


if __name__ == "__main__":
    main()
