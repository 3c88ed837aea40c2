"""The pygame island: a client of the public protocol and nothing more."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
