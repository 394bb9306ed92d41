"""Understands what a visitor tells an interview: answers, asked for or not, and dated events."""
