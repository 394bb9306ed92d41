"""Ways for an author to prove that an app works."""
