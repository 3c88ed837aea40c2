"""Answering one line with no session, broker or loop."""

import contextlib
from collections.abc import Callable, Iterator

from foresay.agent.brain import Brain
from foresay.agent.decision import Decision
from foresay.agent.generative import Request
from foresay.agent.tutor import Tutor
from foresay.events import Generated, Text
from foresay.runtime.endpoint import Endpoint

Generate = Callable[[Request], Generated]


def answer_alone(brain: Brain, message: Text, generate: Generate | None = None) -> Decision | None:
    tutor = Tutor(brain)
    if generate and (request := tutor.request_for(message, 0)):
        tutor.hold(message, 0)
        return tutor.handle(generate(request), 0)
    return tutor.handle(message, 0)


@contextlib.contextmanager
def generating(endpoint: Endpoint | None) -> Iterator[Generate | None]:
    """A blocking way to ask the endpoint, if there is one."""
    if endpoint is None:
        yield None
        return
    import asyncio

    from foresay.runtime.generator import Generator

    with asyncio.Runner() as runner:
        generator = runner.run(Generator(endpoint).__aenter__())
        try:
            yield lambda request: runner.run(generator.generate(request))
        finally:
            runner.run(generator.__aexit__())
