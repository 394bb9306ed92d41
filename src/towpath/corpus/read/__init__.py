"""Reads each file format as a note."""
