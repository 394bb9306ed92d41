"""Answers from the notes, with citations."""
