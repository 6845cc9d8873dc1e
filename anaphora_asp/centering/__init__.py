"""Centering as an analysis of discourse."""
