"""Plain data. Imports nothing from the rest of the package."""
