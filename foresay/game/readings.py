"""The books and posters, from the file that the tutor quotes too."""

from functools import cache
from importlib.resources import files

import yaml

from foresay.events import Frozen


class Passage(Frozen):
    text: str


class Article(Frozen):
    title: str
    passages: tuple[Passage, ...]


@cache
def articles() -> dict[str, Article]:
    text = (files("foresay") / "scenarios" / "island" / "readings.yaml").read_text(encoding="utf-8")
    entries = yaml.load(text, Loader=yaml.BaseLoader)["readings"]
    return {key: Article.model_validate(entry) for key, entry in entries.items()}
