"""`towpath eval`: scores understanding on labelled messages."""
