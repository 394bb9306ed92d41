"""Runs the core against the world: the database, threads, the clock, models and an author's code.

`engine.py` is the public face, and `turn/pipeline.py` is the path of one turn.
"""
