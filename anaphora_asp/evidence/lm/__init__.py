"""A language model as a witness."""
