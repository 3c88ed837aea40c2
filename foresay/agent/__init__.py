"""The tutor core. Events in, decisions out; only loading a scenario touches the disk."""
