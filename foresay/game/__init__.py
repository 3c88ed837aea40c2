"""The pygame island: a client of the public protocol and nothing more."""
