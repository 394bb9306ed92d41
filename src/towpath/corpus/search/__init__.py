"""Cuts notes into passages, and searches those that one visitor may read."""
