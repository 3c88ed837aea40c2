"""The island mystery: its rules and a player, with no I/O."""
