"""Asking an OpenAI-compatible endpoint. Whatever it does, a `Generated` comes back within the time-out."""

import asyncio
import logging
from typing import Annotated, Self

import httpx2
from pydantic import BaseModel, Field

from foresay.agent.generative import Request
from foresay.events import MAX_TEXT_CHARS, Generated, Outcome
from foresay.runtime import clock
from foresay.runtime.endpoint import Endpoint

MAX_BYTES = 64 * 1024  # Twenty times what the most candidates allowed would fill.
MAX_TOKENS = 60  # Two sentences.
TEMPERATURE = 0.3
FAILURES = 3  # In a row, before a rest.
REST_S = 30.0

log = logging.getLogger(__name__)


class _Message(BaseModel):
    content: str


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: Annotated[list[_Choice], Field(min_length=1)]


class _Refused(Exception):
    """The endpoint answered, but not with a completion. The message never quotes it."""


class Generator:
    def __init__(self, endpoint: Endpoint) -> None:
        endpoint.check()
        self._endpoint, self._key = endpoint, endpoint.key()
        # Uncompressed, so that the limit on size is a limit on memory.
        headers = {"Accept-Encoding": "identity"}
        if self._key:
            headers["Authorization"] = f"Bearer {self._key}"
        self._client = httpx2.AsyncClient(
            headers=headers, timeout=None, trust_env=False, follow_redirects=False
        )
        self._out = self._failures = 0
        self._resting_until = 0.0
        logging.getLogger("httpx2").setLevel(logging.WARNING)  # It would log each request.

    async def __aenter__(self) -> Self:
        await self._client.__aenter__()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.aclose()

    async def generate(self, request: Request) -> Generated:
        started = clock.now()
        outcome, texts = await self._attempt(request, started)
        return Generated(
            reply_to=request.reply_to,
            topic=request.topic,
            outcome=outcome,
            texts=texts,
            model=self._endpoint.model,
            took_s=round(clock.now() - started, 3),
        )

    async def _attempt(self, request: Request, now: float) -> tuple[Outcome, tuple[str, ...]]:
        if now < self._resting_until:
            return "resting", ()
        if self._out >= (self._endpoint.concurrency if self._failures < FAILURES else 1):
            return "busy", ()
        self._out += 1
        try:
            async with asyncio.timeout(self._endpoint.timeout_s):
                texts = self._texts(await self._post(request))
        except TimeoutError:
            self._note_failure(f"no answer in {self._endpoint.timeout_s:g} s")
            return "timeout", ()
        except Exception as error:  # Nothing that an endpoint does may stop the class.
            self._note_failure(str(error) if isinstance(error, _Refused) else type(error).__name__)
            return "failed", ()
        finally:
            self._out -= 1
        self._failures = 0
        return "ok", texts

    async def _post(self, request: Request) -> bytes:
        endpoint = self._endpoint
        body = {
            "model": endpoint.model,
            "messages": [
                {"role": "system", "content": request.instruction},
                {"role": "user", "content": request.prompt},
            ],
            "max_tokens": MAX_TOKENS,
            "temperature": TEMPERATURE,
            "stream": False,
        } | ({"n": endpoint.candidates} if endpoint.candidates > 1 else {})
        url, received = f"{endpoint.url.rstrip('/')}/chat/completions", b""
        async with self._client.stream("POST", url, json=body) as response:
            if response.status_code != httpx2.codes.OK:
                raise _Refused(f"HTTP {response.status_code}")
            async for chunk in response.aiter_raw():
                received += chunk
                if len(received) > MAX_BYTES:
                    raise _Refused(f"an answer of over {MAX_BYTES:,} bytes")
        return received

    def _texts(self, body: bytes) -> tuple[str, ...]:
        try:
            choices = _Completion.model_validate_json(body).choices[: self._endpoint.candidates]
        except ValueError:
            raise _Refused("an answer that is not a chat completion") from None
        texts = [each.message.content for each in choices]
        if self._key and any(self._key in text for text in texts):
            raise _Refused("an answer that holds the API key")
        return tuple(text[:MAX_TEXT_CHARS] for text in texts)

    def _note_failure(self, why: str) -> None:
        self._failures += 1
        advice = "The authored reply goes out."
        if self._failures >= FAILURES:
            self._resting_until = clock.now() + REST_S
            advice += f" It is not asked again for {REST_S:g} s."
        log.warning("The endpoint %s failed: %s. %s", self._endpoint.url, why, advice)
