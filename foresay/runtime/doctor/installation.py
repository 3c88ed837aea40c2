"""Tries what `serve` needs besides gaze. It records nothing, and connects to no other machine's broker."""

import asyncio
import os
import secrets
import shutil
import tempfile
from collections.abc import Callable

import aiomqtt

from foresay.agent.scenario.source import Source
from foresay.errors import ForesayError
from foresay.models.folder import Model
from foresay.runtime.broker import embedded_broker
from foresay.runtime.doctor.findings import Finding, Level
from foresay.runtime.launch import selector_runner
from foresay.runtime.settings import Settings
from foresay.sensors.protocol import LOOPBACK, ROOT, Address

PATIENCE_S = 3.0
MIN_FREE_MB = 200

Verdict = tuple[Level, str]


def check_installation(settings: Settings) -> list[Finding]:
    checks: dict[str, Callable[[Settings], Verdict]] = {
        "broker": _broker,
        "model": _model,
        "encoder": _encoder,
        "scenario": _scenario,
        "recording": _recording,
    }
    if "generative" in settings.sources:
        checks["endpoint"] = _endpoint
    findings = []
    for subject, check in checks.items():
        try:
            level, message = check(settings)
        except (ForesayError, OSError) as error:
            level, message = "problem", str(error)
        findings.append(Finding(subject=subject, level=level, message=message))
    return findings


def _broker(settings: Settings) -> Verdict:
    joined = settings.joined()
    with selector_runner() as runner:
        return runner.run(_joined_broker(joined) if joined else _own_broker(settings.port))


async def _joined_broker(address: Address) -> Verdict:
    if fault := await _round_trip(address):
        return "problem", (
            f"No message came back from a broker at {address} ({fault}). Start it, as in `mosquitto -c "
            "config/mosquitto.conf`, or leave out `broker` to use the embedded one."
        )
    return "ok", f"The broker at {address} passes messages."


async def _own_broker(port: int) -> Verdict:
    try:
        async with embedded_broker(port) as address:
            if fault := await _round_trip(address):
                return (
                    "problem",
                    f"The embedded broker is out of reach ({fault}). Let the firewall pass {address}.",
                )
    except ForesayError:
        address = Address(LOOPBACK, port)
        if await _round_trip(address):
            return "problem", f"Port {port} is not allowed, or another program has it. Set another `port`."
        return "note", (
            f"A broker is already running at {address}. Unless it is `foresay serve` itself, join it with "
            f"--broker {address}, or set another `port`."
        )
    return "ok", f"The embedded broker starts on {address} and passes messages."


async def _round_trip(address: Address) -> str | None:
    """Why a message to ourselves did not come back, or None if it did. No seat or runtime hears it."""
    topic = f"{ROOT}/doctor/{secrets.token_hex(8)}/check"
    try:
        async with aiomqtt.Client(*address, timeout=PATIENCE_S) as client:
            await client.subscribe(topic, qos=1)
            await client.publish(topic, qos=1)
            await asyncio.wait_for(anext(client.messages), PATIENCE_S)
    except (aiomqtt.MqttError, TimeoutError) as error:
        return str(error) or "timed out"
    return None


def _model(settings: Settings) -> Verdict:
    model = Model.find(settings.model)
    return "ok", f"{settings.model or 'The shipped model'} is whole ({model.digest[:12]})."


def _encoder(settings: Settings) -> Verdict:
    try:
        model = Model.find(settings.model)
    except ForesayError:
        return "note", "Not checked, since it is the model that names its encoder."
    encoder = model.card.encoder.load(settings.encoder)
    model.detector(model.inputs(encoder))
    return "ok", f"{encoder.source} loads, and is the one that the model was trained with."


def _scenario(settings: Settings) -> Verdict:
    Source.find(settings.scenario).layers()
    return "ok", f"{settings.scenario} has no mistakes."


def _recording(settings: Settings) -> Verdict:
    folder = settings.out.absolute()
    nearest = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), folder)
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as probe:
            probe.write(b"\0")
    except OSError as error:
        return "problem", f"Sessions cannot be recorded in {folder}: {error.strerror}. Set another `out`."
    if (free_mb := shutil.disk_usage(nearest).free // 10**6) < MIN_FREE_MB:
        return "note", f"{folder} has only {free_mb} MB free. Make room, or set another `out`."
    return "ok", f"Sessions can be recorded in {folder}."


def _endpoint(settings: Settings) -> Verdict:
    settings.asked()
    return "ok", "Its settings are allowed. It was not asked anything."
