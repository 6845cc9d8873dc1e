"""Results as terminal output and JSON Lines."""
