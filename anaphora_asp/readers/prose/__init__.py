"""Finding the prose in text as it really comes. Each step keeps every character's place, so offsets hold."""
