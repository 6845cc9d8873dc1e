"""The `anaphora` command."""
