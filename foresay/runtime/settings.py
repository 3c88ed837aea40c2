"""The runtime's settings, from a TOML file and the command line."""

import secrets
import time
import tomllib
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, ValidationError

from foresay.agent.brain import TutorSettings
from foresay.agent.scenario.document import suggest
from foresay.agent.scenario.source import read_text
from foresay.errors import ForesayError
from foresay.runtime.endpoint import Endpoint
from foresay.sensors.protocol import DEFAULT_PORT, Address


class Settings(TutorSettings):
    out: Path = Path("sessions")
    port: Annotated[int, Field(ge=0, le=65535)] = DEFAULT_PORT  # 0 takes any free one.
    broker: str | None = None
    presenter: bool = False
    endpoint: Endpoint | None = None

    @classmethod
    def load(cls, config: Path | None = None, **given: object) -> Self:
        """What is given, unless it is None, overrides the file."""
        values = (_read(config) if config else {}) | {
            name: value for name, value in given.items() if value is not None
        }
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            first = error.errors()[0]
            name = ".".join(part for part in first["loc"] if isinstance(part, str))
            inner = [f"endpoint.{each}" for each in Endpoint.model_fields]
            known = inner if name.startswith("endpoint.") else list(cls.model_fields)
            if first["type"] == "missing":
                raise ForesayError(f"{config}: the setting `{name}` is missing.") from None
            if first["type"] == "extra_forbidden":
                advice = suggest(name, known) or f" The settings are {', '.join(known)}."
                raise ForesayError(f"{config}: there is no setting `{name}`.{advice}") from None
            raise ForesayError(f"The setting `{name}` is {first['input']!r}. {first['msg']}.") from None

    def joined(self) -> Address | None:
        """The broker to join, or None to start one."""
        if self.broker is None:
            return None
        address = Address.parse(self.broker)
        if not address.is_loopback:
            raise ForesayError(
                f"The broker at {address} is not on this machine, and students' words would cross the network "
                "unencrypted. Run the broker here, or reach it through an SSH tunnel to 127.0.0.1."
            )
        return address

    def asked(self) -> Endpoint | None:
        """The endpoint to ask, or None if the generative source is off."""
        if "generative" not in self.sources:
            return None
        if self.endpoint is None:
            raise ForesayError(
                "The generative source needs `url` and `model` under [endpoint] in a --config file. "
                "See docs/sources.md."
            )
        self.endpoint.check()
        return self.endpoint

    def for_one_seat(self, command: str) -> Self:
        """A private runtime: its own broker, insights on, and unless `out` was set, a new folder."""
        fresh = self.out / f"{command}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"
        out = self.out if "out" in self.model_fields_set else fresh
        return self.model_copy(update={"port": 0, "broker": None, "presenter": True, "out": out})


def _read(config: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(read_text(config))
    except tomllib.TOMLDecodeError as error:
        raise ForesayError(
            f"{config} is not valid TOML: {error}. Text needs quotes, and a Windows path single ones."
        ) from None
    for name in ("out", "model", "scenario", "encoder"):
        if isinstance(value := values.get(name), str) and any(char < " " for char in value):
            raise ForesayError(
                f"{config}: `{name}` is {value!r}. Put a path with backslashes in single quotes."
            )
        # A path counts from the file's folder. The last two may be names instead.
        if isinstance(value, str) and (name in ("out", "model") or (config.parent / value).is_dir()):
            values[name] = str(config.parent / value)
    return values
