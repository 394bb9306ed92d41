"""An owner's notes: read as they are kept, cut into passages, and searched within a grant."""
