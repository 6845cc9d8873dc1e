"""Scoring links against a corpus's annotation."""
