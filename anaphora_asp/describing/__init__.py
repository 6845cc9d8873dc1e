"""The stage before any pronoun is resolved: the facts for the rules in `rules/languages`, and their decisions."""
