"""A study's findings as sections of tables and figures, shown in a terminal, as JSON or as one HTML page."""
