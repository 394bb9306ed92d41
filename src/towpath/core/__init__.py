"""Every decision that Towpath makes, with no I/O, clock or randomness.

The time arrives as data. What the core cannot know, it returns as a `Need` instead of fetching.

Start at `decide.py`. `model/` holds the shared data, and each other folder is one capability.
"""
