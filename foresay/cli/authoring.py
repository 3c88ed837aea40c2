"""`foresay scenario`: commands for those who write one."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from foresay.cli.options import Config

app = Typer(help="Start, check and test a scenario.", no_args_is_help=True, rich_markup_mode=None)

Folder = Annotated[str, Argument(metavar="DIR", help="The scenario's folder, or a built-in one's name.")]


@app.command()
def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    table: Annotated[
        Path | None, Option("--from", help="A CSV or xlsx with topic, example and reply.")
    ] = None,
) -> None:
    """Start a scenario, from a table or from a small template."""
    from foresay.agent.authoring.new import create

    create(folder, table)
    check(str(folder))
    print(f'Try it: foresay chat --scenario "{folder}"')


@app.command()
def check(folder: Folder, config: Config = None) -> None:
    """Name the file and line of each mistake, and list topics that are confused with each other."""
    from foresay.agent.authoring.review import Review
    from foresay.agent.brain import Recipe
    from foresay.cli.transcript import printable
    from foresay.runtime.settings import Settings

    settings = Settings.load(config, scenario=folder)
    recipe = Recipe.of(settings)
    brain = recipe.load(settings.encoder)
    review = Review(recipe.source, brain)
    for note in review.notes():
        print(printable(note))
    examples = sum(len(brain.knowledge.scenario.topics[name].examples) for name in review.places)
    print(f"No mistakes in {len(review.places):,} topics with {examples:,} examples.")


@app.command()
def test(folder: Folder, config: Config = None) -> None:
    """Play the conversations in the scenario's tests folder through the real tutor."""
    from foresay.agent.authoring.conversations import run_tests
    from foresay.agent.brain import load_brain
    from foresay.agent.scenario.source import locate
    from foresay.cli.transcript import printable
    from foresay.runtime.settings import Settings

    results = list(run_tests(locate(folder), load_brain(Settings.load(config, scenario=folder))))
    for name, failure in results:
        print(printable(f"FAILED  {name}: {failure}" if failure else f"ok      {name}"))
    failed = sum(result.failure is not None for result in results)
    print(f"{len(results) - failed} passed, {failed} failed")
    raise Exit(bool(failed))
