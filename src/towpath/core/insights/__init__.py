"""Insights: conversations reduced to the figures that an owner sees."""
