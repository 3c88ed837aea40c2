import uuid
from pathlib import Path

import pytest

from foresay.sensors.gaze.description import Description

SHARED_GAZE = Path(__file__).resolve().parents[4] / "shared" / "data" / "gaze"


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.delenv("LSLAPICFG", raising=False)


@pytest.fixture
def source_id():
    """Unique, because other test runs on this machine share the loopback streams."""
    return f"test-{uuid.uuid4()}"


@pytest.fixture
def shared_gaze():
    if not SHARED_GAZE.is_dir():
        pytest.skip("the gaze recordings in ../shared/data are absent")
    return SHARED_GAZE


@pytest.fixture
def describe():
    """Builds a description from channels given as a label or as a dictionary of fields."""

    def channel(fields):
        fields = {"label": fields} if isinstance(fields, str) else fields
        return "<channel>" + "".join(f"<{tag}>{text}</{tag}>" for tag, text in fields.items()) + "</channel>"

    def build(*channels, name="tracker", type="Gaze", **rest):
        desc = f"<desc><channels>{''.join(map(channel, channels))}</channels></desc>"
        return Description(name, type, len(channels), desc=desc, **rest)

    return build
