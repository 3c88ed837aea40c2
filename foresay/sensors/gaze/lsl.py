"""Loads pylsl late, so that everything but live gaze works without liblsl, and keeps it on this machine."""

import configparser
import functools
import os
import re
import threading
from pathlib import Path
from typing import Any

from foresay.errors import ForesayError

# liblsl's default waits suit a network. On loopback they would add over a second to every attachment.
# Ending a search now and then waits out UnicastMaxRTT, which is 5 s by default.
LOOPBACK_CONFIG = """\
[ports]
IPv6 = disable
PortRange = 256

[multicast]
ResolveScope = machine
ListenAddress = 127.0.0.1
MachineAddresses = {127.0.0.1}
AddressesOverride = {127.0.0.1}
Interfaces = {127.0.0.1}
TTLOverride = 0

[lab]
KnownPeers = {127.0.0.1}

[tuning]
MulticastMinRTT = 0.01
UnicastMinRTT = 0.03
UnicastMaxRTT = 0.2
ContinuousResolveInterval = 0.03
TimeProbeCount = 4
TimeUpdateMinProbes = 2
TimeProbeInterval = 0.005
TimeProbeMaxRTT = 0.05

[log]
level = -3
"""

# Any other value makes liblsl discard the whole file.
CHOICES = {
    "ResolveScope": ("machine", "link", "site", "organization", "global"),
    "IPv6": ("disable", "disabled", "allow", "allowed", "force", "forced"),
}

_loading = threading.Lock()


def load_pylsl() -> Any:
    """The pylsl module, configured for loopback only unless $LSLAPICFG names the user's own file."""
    with _loading:
        return _load()


@functools.cache
def discovery_s() -> float:
    """How long to listen before every stream can be taken to have answered."""
    # Known peers are asked only after one multicast round trip, and their answers take another.
    return 2 * _settings().getfloat("tuning", "MulticastMinRTT", fallback=0.5) + 0.13


@functools.cache
def _load() -> Any:
    _settings()
    try:
        import pylsl

        if not os.environ.get("LSLAPICFG"):
            pylsl.set_config_content(LOOPBACK_CONFIG)
    except (ImportError, OSError, RuntimeError) as error:
        raise ForesayError(
            "Live gaze needs pylsl with liblsl 1.17.7 or later, which could not be loaded. Run "
            "`pip install --upgrade pylsl`. If its wheel holds no liblsl for this system, run "
            "`conda install -c conda-forge liblsl`, or set PYLSL_LIB to the library from "
            "https://github.com/sccn/liblsl/releases."
        ) from error
    return pylsl


def _settings() -> configparser.ConfigParser:
    path = os.environ.get("LSLAPICFG")
    try:
        return _parse(Path(path).read_text(encoding="utf-8") if path else LOOPBACK_CONFIG)
    except (OSError, ValueError, configparser.Error) as error:
        raise ForesayError(
            f"LSLAPICFG names {path}, which liblsl cannot use: {' '.join(str(error).split())}. liblsl would "
            "search the whole network instead. Mend the file (one `key = value` a line, no key twice, "
            "comments start with `;`), or unset LSLAPICFG to stay on this machine."
        ) from error


class _LslIni(configparser.ConfigParser):
    def optionxform(self, optionstr: str) -> str:
        return optionstr  # liblsl's keys are case-sensitive.


def _parse(text: str) -> configparser.ConfigParser:
    """Reads the INI dialect of liblsl, which only logs a fault and then uses its multicast defaults."""
    settings = _LslIni(delimiters=("=",), comment_prefixes=(), interpolation=None)
    if re.search(r"^[ \t]+\[", text, re.MULTILINE):
        raise ValueError("a [section] is indented")
    lines = ["" if line.startswith(";") else line.strip() for line in text.splitlines()]
    settings.read_file(lines, source="LSLAPICFG")
    for section in settings.values():
        for key, value in section.items():
            if not value:
                raise ValueError(f"{key} has no value")
            if key in CHOICES and value not in CHOICES[key]:
                raise ValueError(f"{key} is {value!r}, not one of {', '.join(CHOICES[key])}")
    settings.getfloat("tuning", "MulticastMinRTT", fallback=0)
    return settings
