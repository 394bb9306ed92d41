"""Searches the notes for an answer. The rules are in `core/answer`."""
