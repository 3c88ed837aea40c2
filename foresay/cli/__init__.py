"""Thin commands. Each imports its work late, so that --help stays quick."""
