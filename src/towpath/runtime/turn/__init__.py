"""Takes one turn. Start at `pipeline.py`."""
