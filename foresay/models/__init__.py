"""The text encoder, features, detectors and rerankers: they fit and score arrays."""
