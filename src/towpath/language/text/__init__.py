"""Text as every reader sees it: words, clauses and negation."""
