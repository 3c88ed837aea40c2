"""Fixtures that every folder of tests may use."""

import pytest

from foresay.agent.brain import Brain, load_brain


@pytest.fixture(scope="session")
def brain() -> Brain:
    """The island scenario with the shipped models."""
    return load_brain()
