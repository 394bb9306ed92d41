"""Understanding and wording by an LLM."""
