"""Foresay: a tutoring agent that checks what it is about to say before it says it."""

import os

# Both libraries report usage by default, and read these only as they are first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
