"""The shape of app.yaml, and the check of a file against it."""
