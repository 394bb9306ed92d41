"""Handoff: passing a visitor to a person."""
