"""The sentences that word a rule, and their blanks."""

import re

# {Variable} or {predicate Variable}.
PLACEHOLDER = re.compile(r"\{(?:([a-z]\w*) )?([A-Z][\w']*)\}")
# In a contrast, what comes before this is said of the winner, and what comes after it of the loser.
PIVOT = "..."
