"""The asynchronous shell around the core: turns, jobs, and calls to an author's functions."""
