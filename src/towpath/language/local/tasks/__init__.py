"""Intent classification: which task a message asks for."""
