LOOPBACK = ("localhost", "127.0.0.1", "::1")
"""No proxy is used for these."""
