"""Gathers the console's Insights. The counting is in `core/insights`."""
