"""The `foresay` command."""

import io
import logging
import sys

import typer

from foresay.cli import authoring, doctor, evaluate, gaze, live, offline, rerank, training
from foresay.errors import ForesayError

app = typer.Typer(
    help="A tutoring agent that checks what it is about to say before it says it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They would print local variables, which may be a student's words.
    rich_markup_mode=None,
)
for command in (live.demo, live.serve, live.play, live.chat, offline.ask, offline.replay, offline.alerts):
    app.command()(command)
app.command()(training.train)
app.command()(training.predict)
app.command()(evaluate.evaluate)
app.command()(evaluate.simulate)
app.command()(rerank.rerank)
app.command()(doctor.doctor)
app.command()(gaze.gaze)
app.add_typer(authoring.app, name="scenario")


def main() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("foresay").setLevel(logging.INFO)
    try:
        app()
    except ForesayError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(f"error: {error.filename}: {error.strerror}." if error.filename else f"error: {error}")
