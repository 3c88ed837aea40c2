"""Tools for those who write scenarios: starting one, reviewing it, and testing it."""
