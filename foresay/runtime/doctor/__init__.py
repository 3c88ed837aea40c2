"""Checks of trackers and of the installation, each with what to do if it fails."""
