"""Recorded sessions: writing them, reading them and running them again."""
