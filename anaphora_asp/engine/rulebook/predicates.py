"""The predicates by which the core rules report links."""

ANTECEDENT, UNRESOLVED, CONTESTED = ("antecedent", 2), ("unresolved", 2), ("contested", 3)
PRONOUN_ENTITY, NEEDS_MORE_CONTEXT = ("pronoun_entity", 2), ("needs_more_context", 0)
# What one block of a document must show for the sake of the next.
CARRIED = {ANTECEDENT, PRONOUN_ENTITY, NEEDS_MORE_CONTEXT}
ABOUT_LINKS = {*CARRIED, UNRESOLVED, CONTESTED}
