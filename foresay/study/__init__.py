"""Corpora, training runs and measurements."""
