"""What the browser shows of a `Bench`."""
