"""The data that every capability shares, and the rules that keep it valid."""
