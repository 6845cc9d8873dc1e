"""Sources of facts beyond the text itself."""
