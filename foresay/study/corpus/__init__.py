"""Labelled conversations, from recorded sessions or DBDC files, in the form that the runtime scores."""
