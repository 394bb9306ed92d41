"""Compiles a CSV file to an interview."""
