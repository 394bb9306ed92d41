"""Compiles a validated app.yaml to an `App`."""
