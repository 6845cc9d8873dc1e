"""Trees and filecards from Universal Dependencies, for any language but English."""
