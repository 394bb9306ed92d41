"""What kind of message was typed, as learned from the locales' labelled messages."""
