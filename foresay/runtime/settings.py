"""The runtime's settings, from a TOML file and the command line."""

import dataclasses
import secrets
import time
import tomllib
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, ValidationError, field_validator

from foresay.agent.brain import TutorSettings
from foresay.agent.scenario.document import suggest
from foresay.agent.scenario.source import read_text
from foresay.errors import ForesayError
from foresay.runtime.endpoint import Endpoint
from foresay.sensors.gaze.equipment import Equipment
from foresay.sensors.gaze.profiles import Point, Profile
from foresay.sensors.gaze.screen import Screen
from foresay.sensors.protocol import DEFAULT_PORT, Address, SeatName


class Settings(TutorSettings, Equipment):
    out: Path = Path("sessions")
    port: Annotated[int, Field(ge=0, le=65535)] = DEFAULT_PORT  # 0 takes any free one.
    broker: str | None = None
    presenter: bool | tuple[str, ...] = False  # Every seat, or those named as CLASS/SEAT.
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
            raise ForesayError(_explain(error, config)) from None

    @field_validator("presenter")
    @classmethod
    def _seats(cls, presenter: bool | tuple[str, ...]) -> bool | tuple[str, ...]:
        return presenter if isinstance(presenter, bool) else tuple(str(SeatName.parse(s)) for s in presenter)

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


def _explain(error: ValidationError, config: Path | None) -> str:
    first = error.errors()[0]
    path = [part for part in first["loc"] if isinstance(part, str)]
    if path[-1] == "constrained-int":  # The first of the forms that a channel may take.
        name = ".".join(path[:-1])
        return f"The setting `{name}` is {first['input']!r}. Give a channel's label, or its index from 0."
    if path[0] == "presenter":
        return f"The setting `presenter` is {first['input']!r}. Give true, false or a list of CLASS/SEAT."
    name = ".".join(path)
    if first["type"] == "missing":
        what = "needs two numbers" if isinstance(first["loc"][-1], int) else "is missing"
        return f"{config}: the setting `{name}` {what}."
    if first["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        known = _names_under(path[:-1])
        close = suggest(path[-1], known).replace("`", "`" + name.removesuffix(path[-1]), 1)
        advice = close or f" The settings are {', '.join(known)}."
        return f"{config}: there is no setting `{name}`.{advice}"
    message = first["msg"].replace("valid tuple", "list").replace("Value error, it", "It")
    return f"The setting `{name}` is {first['input']!r}. {message}."


def _names_under(table: list[str]) -> list[str]:
    if table[:1] in (["screen"], ["screens"]):
        return [field.name for field in dataclasses.fields(Screen)]
    tables: dict[str, type[BaseModel]] = {"endpoint": Endpoint, "profiles": Profile, "points": Point}
    return list((tables[table[-1]] if table else Settings).model_fields)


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
