"""Entity extraction: the values that a message gives a task's slots."""
