"""A scenario is a folder of plain files. This package reads, checks and writes them."""
