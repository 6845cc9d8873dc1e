"""The blanks of a sentence that words a rule."""

import re

# {Variable} or {predicate Variable}.
PLACEHOLDER = re.compile(r"\{(?:([a-z]\w*) )?([A-Z][\w']*)\}")
