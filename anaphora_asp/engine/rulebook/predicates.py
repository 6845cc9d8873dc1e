"""The predicates by which the core rules report links."""

ANTECEDENT, UNRESOLVED, CONTESTED = ("antecedent", 2), ("unresolved", 2), ("contested", 3)
PRONOUN_ENTITY, NEEDS_MORE_CONTEXT = ("pronoun_entity", 2), ("needs_more_context", 0)
# What one block of a document must show for the sake of the next.
CARRIED = {ANTECEDENT, PRONOUN_ENTITY, NEEDS_MORE_CONTEXT}
ABOUT_LINKS = {*CARRIED, UNRESOLVED, CONTESTED}
# What a user's rules may derive for the stage that describes a text.
DESCRIBING = {("word_to_resolve", 2), ("never_resolve", 1), ("amount_word", 1), ("goes_by", 2), ("also_called", 2)}
DESCRIBING |= {
    ("different_names", 2),
    ("sure_name", 1),
    ("set_agreement", 3),
    ("set_category", 2),
    ("category_clue", 3),
}
