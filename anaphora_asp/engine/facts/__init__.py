"""A described text as facts."""
