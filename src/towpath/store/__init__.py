"""What happened. Files are the only truth about an app, so nothing of the app is kept here.

Each function takes a connection and is one whole transaction, which `Database.run` moves off the
event loop.
"""
