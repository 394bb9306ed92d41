"""Every decision that Towpath makes, with no I/O, clock or randomness.

The time arrives as data. What the core cannot know, it returns as a `Need` instead of fetching.
"""
