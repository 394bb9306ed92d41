"""Measurements on public data. Each takes the data's folder as its argument."""
