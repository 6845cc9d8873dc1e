"""What the spaCy component stores and shows."""
