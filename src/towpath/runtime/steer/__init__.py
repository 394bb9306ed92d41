"""Chooses a ghost after a turn. The rules are in `core/steer`."""
