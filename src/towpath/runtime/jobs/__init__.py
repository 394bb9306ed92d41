"""Runs the actions that visitors have confirmed, in the background."""
