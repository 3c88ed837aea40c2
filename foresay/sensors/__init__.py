"""Gaze over LSL, and the public protocol over MQTT."""
