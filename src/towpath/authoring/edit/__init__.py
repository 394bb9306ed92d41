"""The console's edits to app.yaml. They keep the author's comments and layout."""
