"""The sentence encoder, and the small models that are trained on its vectors."""
