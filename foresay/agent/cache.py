"""Built scenarios kept on disk as arrays, so that starting up does not encode and fit again."""

import contextlib
import hashlib
import os
import sys
import uuid
from pathlib import Path

import numpy as np
import platformdirs
from safetensors import SafetensorError

from foresay.agent.knowledge import Knowledge
from foresay.agent.scenario.schema import Scenario
from foresay.agent.scenario.source import Source
from foresay.models.arrays import pack, unpack
from foresay.models.encoder import Encoder
from foresay.models.matcher import Arrays, Matcher

KEPT = 12  # Each is up to 20 MB, and every edit of a scenario makes a new one.
PACKAGE = Path(__file__).parents[1]
# A change to any of these can change what a scenario builds into.
BUILDERS = ("agent/building.py", "agent/cache.py", "agent/scenario/s*.py", "models/[egmrs]*.py")


def knowledge_of(source: Source, encoder: Encoder) -> Knowledge:
    code = b"".join(path.read_bytes() for pattern in BUILDERS for path in sorted(PACKAGE.glob(pattern)))
    key = hashlib.sha256(code + f"{source.digest}{encoder.digest}".encode()).hexdigest()
    folder = Path(os.environ.get("FORESAY_CACHE") or platformdirs.user_cache_dir("foresay"))
    path = folder / f"{key[:32]}.scenario"
    with contextlib.suppress(OSError, SafetensorError):
        return _restore(path.read_bytes(), encoder)
    from foresay.agent.building import build  # It imports SciPy, which a cached start can do without.

    layers = source.layers()
    print("Preparing the scenario. This happens once for each version of it.", file=sys.stderr)
    knowledge = build(*layers, encoder)
    with contextlib.suppress(OSError):  # Without a cache, the next start is only slower.
        _keep(path, _serialise(knowledge))
    return knowledge


def _keep(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    partial = path.with_suffix(f".{uuid.uuid4().hex}.scenario")
    partial.write_bytes(data)
    partial.replace(path)
    for old in sorted(path.parent.glob("*.scenario"), key=lambda each: each.stat().st_mtime)[:-KEPT]:
        old.unlink()


def _serialise(knowledge: Knowledge) -> bytes:
    arrays = knowledge.matcher.arrays._asdict() | {"texts": np.stack(list(knowledge.text_vectors.values()))}
    notes = {
        "scenario": knowledge.scenario.model_dump(),
        "vocabulary": knowledge.speller.vocabulary,
        "grams": knowledge.matcher.gram_names,
        "texts": list(knowledge.text_vectors),
    }
    return pack(arrays, notes)


def _restore(data: bytes, encoder: Encoder) -> Knowledge:
    arrays, notes = unpack(data)
    text_vectors = arrays.pop("texts")
    scenario, matcher = Scenario.model_validate(notes["scenario"]), Matcher(Arrays(**arrays), notes["grams"])
    return Knowledge(scenario, encoder, notes["vocabulary"], matcher, notes["texts"], text_vectors)
