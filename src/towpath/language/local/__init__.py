"""Understanding with no LLM: rules, and small models trained on the app."""
