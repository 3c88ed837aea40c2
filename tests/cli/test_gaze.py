"""`foresay gaze`, as a user runs it."""

import importlib.util
import json

import pytest

from foresay.cli.gaze import gaze
from foresay.errors import ForesayError
from tests.support.processes import foresay


@pytest.fixture
def two_looks(tmp_path):
    """A second at each of two places, in pixels at 100 Hz, with a blink of ten samples between."""
    places = ["480,270"] * 100 + [","] * 10 + ["1440,810"] * 100
    path = tmp_path / "two $looks_$.csv"
    path.write_text("time,x,y\n" + "".join(f"{50 + row / 100},{xy}\n" for row, xy in enumerate(places)))
    return path


def test_json_and_a_plot(two_looks, tmp_path):
    done = foresay("gaze", two_looks, "--screen", "1920x1080", "--json", "--plot", tmp_path / "a.png")
    report = json.loads(done.stdout)
    assert (report["samples"], report["valid"], report["seconds"], report["rate_hz"]) == (210, 200, 2.09, 100)
    assert report["longest_gap_s"] == 0.11
    assert report["fixations"] == [
        pytest.approx({"start": 0, "end": 0.99, "x": 0.25, "y": 0.25}, abs=0.05),
        pytest.approx({"start": 1.1, "end": 2.09, "x": 0.75, "y": 0.75}, abs=0.05),
    ]
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_the_summary_with_the_screen_from_a_config(two_looks, tmp_path, capsys):
    (tmp_path / "lab.toml").write_text("[screen]\npixels = [1920, 1080]\ndistance_cm = 70\n")
    gaze(two_looks, screen_cm="34,5 X 19.5", config=tmp_path / "lab.toml")
    shown = capsys.readouterr().out
    for expected in ("210 in 2.1 s, at 100 Hz", "200 (95.2%)", "34.5 x 19.5 cm, 70 cm", "fixations    2"):
        assert expected in shown


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({}, "--screen 1920x1080"),
        ({"screen": "1920"}, "--screen takes"),
        ({"screen": "19.2x10"}, "--screen cannot"),
        ({"screen_cm": "1920x1080"}, "--screen-cm cannot"),
        ({"distance_cm": 0.65}, "--distance-cm"),
        ({"distance_cm": float("nan")}, "--distance-cm"),
    ],
)
def test_a_mistake_names_its_option(two_looks, options, reason):
    with pytest.raises(ForesayError, match=reason):
        gaze(two_looks, **options)


def test_the_input_is_never_overwritten(two_looks):
    with pytest.raises(ForesayError, match="overwritten"):
        gaze(two_looks, screen="1920x1080", csv=two_looks)


def test_a_plot_without_matplotlib_says_how_to_get_it(two_looks, tmp_path, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(ForesayError, match="pip install matplotlib"):
        gaze(two_looks, plot=tmp_path / "a.png")
