"""The scenario and model that sessions ran with, kept once beside them under the hash of their content."""

import json
import os
import zipfile
from collections.abc import Mapping
from pathlib import Path

from foresay.agent.brain import Recipe
from foresay.agent.scenario.source import Source
from foresay.errors import ForesayError
from foresay.models.folder import Model
from foresay.replay.record import Header

ASSETS = "assets"
SCENARIO = "scenario.json"


def keep(folder: Path, recipe: Recipe) -> None:
    _write(folder / _name("scenario", recipe.source.digest), {SCENARIO: recipe.source.to_bytes()})
    _write(folder / _name("model", recipe.model.digest), recipe.model.files)


def recipe_of(session: Path, header: Header) -> Recipe:
    """A session that was copied without its assets still opens if it ran with the built-in ones."""
    scenario, model = _read(session, "scenario", header.scenario), _read(session, "model", header.model)
    try:
        source = Source(json.loads(scenario[SCENARIO])) if scenario else Source.find("island")
    except (KeyError, ValueError):
        raise ForesayError(f"{session.parent / _name('scenario', header.scenario)} is damaged.") from None
    recipe = Recipe(source, Model(model) if model else Model.find(), header.policy)
    for what, wanted, found in (
        ("scenario", header.scenario, source.digest),
        ("model", header.model, recipe.model.digest),
    ):
        if found != wanted:
            raise ForesayError(
                f"{session} ran with a {what} that is not here. Copy {_name(what, wanted)} from the folder "
                "it was recorded in, and put it beside the session."
            )
    return recipe


def _name(what: str, digest: str) -> Path:
    return Path(ASSETS, f"{what}-{digest[:16]}.zip")


def _write(path: Path, files: Mapping[str, bytes]) -> None:
    if zipfile.is_zipfile(path):
        return
    path.parent.mkdir(mode=0o700, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.touch(0o600)
    with partial.open("wb") as file:
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def _read(session: Path, what: str, digest: str) -> dict[str, bytes] | None:
    path = session.parent / _name(what, digest)
    if not path.is_file():
        return None
    try:
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except zipfile.BadZipFile as error:
        raise ForesayError(f"{path} is damaged: {error}.") from None
