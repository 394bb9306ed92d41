"""Understanding and wording. A language holds no memory: each call is given its whole context."""
