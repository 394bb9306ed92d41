"""The bundled apps. Each is a folder like any other, and uses only the public API."""
