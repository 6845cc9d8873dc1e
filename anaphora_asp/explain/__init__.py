"""Why each link was chosen, read from the answer set."""
