"""The visitor's API and the chat page."""
