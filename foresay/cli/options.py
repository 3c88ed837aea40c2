"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Scenario = Annotated[
    str | None, Option(help="A scenario's folder, or a built-in one's name.  [default: island]")
]
Config = Annotated[Path | None, Option(help="A TOML file of settings.")]
MaxRisk = Annotated[
    float | None, Option(help="From 0 to 1. Lower gives fewer wrong answers and more repairs.")
]
LiveReranker = Annotated[
    str | None,
    Option(help="informative, class-b, class-pb-b, prob-nb, prob-nb-pb, regression or none."),
]
Sources = Annotated[
    list[str] | None,
    Option(help="A further source of candidates: examples, neural or generative. Repeat for more."),
]
Out = Annotated[Path | None, Option(help="The folder to record in.  [default: under sessions]")]
Json = Annotated[bool, Option("--json", help="Print JSON only.")]
Seed = Annotated[int, Option(help="Picks the mystery.")]
Part = Annotated[str | None, Option(help="Only the DBDC files under these folders, such as en/dev.")]
Encoder = Annotated[str | None, Option(help="The text encoder: a Hugging Face name, or a folder.")]
Vectors = Annotated[Path | None, Option(help="A text file of word vectors, such as GloVe's.")]
Without = Annotated[
    list[str] | None, Option(help="A channel to switch off: text, sentiment, gaze, moves or task.")
]
Genders = Annotated[Path | None, Option(help="A table of student and gender, only to reproduce Min et al.")]
