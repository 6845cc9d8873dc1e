"""Mistakes in rules, and traces of what rules do."""
