"""Commands that need no broker, tracker or display."""

import json
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from foresay.cli.options import Config, Json, LiveReranker, MaxRisk, Scenario, Sources

Sessions = Annotated[Path, Argument(help="A session, or a folder of them.")]
SHOWN_CHANGES = 20


def ask(
    scenario: Scenario = None,
    config: Config = None,
    max_risk: MaxRisk = None,
    reranker: LiveReranker = None,
    source: Sources = None,
    as_json: Json = False,
) -> None:
    """Answer each line of standard input as the first message of a fresh, unrecorded session."""
    from foresay.cli.ask import answer_lines
    from foresay.runtime.settings import Settings

    settings = Settings.load(
        config, scenario=scenario, max_risk=max_risk, reranker=reranker, sources=source or None
    )
    answer_lines(settings, as_json=as_json)


def replay(
    path: Sessions,
    as_json: Json = False,
    encoder: Annotated[str | None, Option(help="A folder with a copy of the text encoder.")] = None,
) -> None:
    """Run recorded sessions through the tutor again, and report what comes out differently."""
    from foresay.cli.transcript import printable
    from foresay.replay.reader import find_sessions
    from foresay.replay.rerun import replay as run

    report = run(find_sessions(path), encoder)
    counts = {"sessions": report.sessions, "turns": report.turns, "changed": len(report.changes)}
    if as_json:
        print(json.dumps(counts | asdict(report)))
    else:
        for change in report.changes[:SHOWN_CHANGES]:
            print(f"{change.session} at {change.at:.0f} s, after {printable(change.line or 'no line')!r}")
            print(f"  was: {printable(change.recorded or '(nothing)')}")
            print(f"  now: {printable(change.replayed or '(nothing)')}")
        for name, count in (counts | {"near ties": report.near_ties}).items():
            print(f"{name}: {count}")
    for problem in report.unreadable:
        print(f"error: {problem}", file=sys.stderr)
    raise Exit(bool(report.unreadable))


def alerts(path: Sessions = Path("sessions")) -> None:
    """List safeguarding alerts, with what each student wrote. Keep this off a projected screen."""
    from foresay.cli.transcript import printable
    from foresay.errors import ForesayError
    from foresay.events import Text
    from foresay.replay.reader import find_sessions, open_session

    found = unreadable = 0
    for each in find_sessions(path):
        try:
            with open_session(each) as session:
                header = session.header
                for at, _, event, decision in session.decisions():
                    if decision and decision.alert and isinstance(event, Text):
                        found += 1
                        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(header.started + at))
                        print(
                            printable(
                                f"{when}  {header.classroom}/{header.seat}  {header.student}: {event.text}"
                            )
                        )
        except ForesayError as error:
            unreadable += 1
            print(f"error: {error}", file=sys.stderr)
    print(f"alerts: {found}")
    raise Exit(bool(unreadable))
