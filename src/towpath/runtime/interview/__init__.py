"""Runs an author's interview code. The rules are in `core/interview`."""
