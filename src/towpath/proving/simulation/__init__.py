"""Simulated visitors, played through the real engine with and without suggestions."""
