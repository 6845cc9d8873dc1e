"""From trees to utterances and filecards."""
