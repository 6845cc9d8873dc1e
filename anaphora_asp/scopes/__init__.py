"""The wider scopes: a first pass over other phrases than third-person pronouns, and what comes of both passes."""
