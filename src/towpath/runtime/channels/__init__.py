"""Chat apps: one interface, a durable inbox and outbox behind it, and a module for each app."""
