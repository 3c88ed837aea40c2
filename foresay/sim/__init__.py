"""The island's rules and the simulated students, with no I/O."""
