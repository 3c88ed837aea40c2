"""The study of Min et al. on any labelled corpus, and the scoring of a trained model."""
