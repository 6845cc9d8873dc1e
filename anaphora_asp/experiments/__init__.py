"""Scoring against gold coreference."""
