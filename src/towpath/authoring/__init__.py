"""From what an author writes, as a folder or as Python, to an `App`."""
