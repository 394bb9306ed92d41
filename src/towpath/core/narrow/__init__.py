"""Narrowing: from a request to a confirmed spec."""
