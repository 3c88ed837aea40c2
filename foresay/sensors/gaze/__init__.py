"""Gaze, from a tracker's LSL stream or a file to fixations and the objects they fall on."""
