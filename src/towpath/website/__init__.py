"""Makes notes from a website, and keeps them up to date."""
