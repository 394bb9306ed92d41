"""What happened. Files are the only truth about an app, so nothing of the app is kept here.

Each function takes a connection and runs inside one transaction, which `Database.run` moves off the
event loop.
"""
