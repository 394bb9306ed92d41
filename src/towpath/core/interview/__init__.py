"""Interviews: which candidate fits, in as few questions as possible."""
