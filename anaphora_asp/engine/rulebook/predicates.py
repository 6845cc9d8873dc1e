"""The predicates of the core rules that the engine knows by name."""

ANTECEDENT, ENTITY, UNRESOLVED, CONTESTED = ("antecedent", 2), ("entity", 2), ("unresolved", 2), ("contested", 3)
SEEKING, SETTLED, REACH, CANDIDATE, VIABLE = (
    ("seeking", 1),
    ("settled", 1),
    ("reach", 2),
    ("candidate", 2),
    ("viable", 2),
)
REJECT, SKIP, COST, READING_COST = ("reject", 3), ("skip", 2), ("cost", 4), ("reading_cost", 3)
FEATURES = {("feature", 3), ("feature", 4)}
WEIGHT, LEARNED_WEIGHT, WEIGHTS_VERSION = ("weight", 2), ("learned_weight", 2), ("weights_version", 1)
LM_TABLE, LM_WEIGHTS = ("lm_table", 6), ("lm_weights", 3)
TO_BE_RESOLVED, PHRASE_TO_RESOLVE, WEIGHTS_FOR = ("to_be_resolved", 1), ("phrase_to_resolve", 1), ("weights_for", 1)
# Their first argument is a pronoun, and any second a mention.
ABOUT_PRONOUNS = {("pronoun", 1), TO_BE_RESOLVED, SEEKING, CANDIDATE, VIABLE, ANTECEDENT, ("may_decline", 1)}
OFF, PINNED, MISTAKE = ("off", 1), ("pinned", 2), ("mistake", 3)
# Each gives a decision's place in the order of the text, as its last argument.
TURNS = {("turn", 2), ("opening", 2), ("together", 3)}
LEVELS_A_TURN = 110

# From `rules/support/blocks.lp`.
HORIZON, RAN_OUT, PRONOUN_ENTITY = ("_horizon", 2), ("_ran_out", 1), ("_pronoun_entity", 2)
# What one block of a document must show for the sake of the next.
CARRIED = {ANTECEDENT, PRONOUN_ENTITY}
# From `rules/support/confidence.lp`.
WEIGHED, CHARGED, ALLY, SHUT_OUT = ("_weighed", 3), ("_charged", 5), ("_ally", 2), ("shut_out", 2)
ODDS = {WEIGHED, CHARGED, ALLY, SHUT_OUT}
# From `rules/chains/`: what else is said of a phrase that is resolved. Any number but a merit is a mention.
SPEAKS_FOR, NAME_MERIT, EQUATED, SPLIT = ("speaks_for", 2), ("name_merit", 2), ("equated", 2), ("stands_for_both", 3)
NOTES = {SPEAKS_FOR, NAME_MERIT, EQUATED, SPLIT}
ABOUT_LINKS = {*CARRIED, *ODDS, *NOTES, UNRESOLVED, CONTESTED, RAN_OUT}

# A user's own centering theory.
RANK_BY, TRANSITION_COST = ("rank_by", 2), ("transition_cost", 2)
SPLIT_OFF, NEVER_SPLIT = ("split_off", 1), ("never_split", 1)

# What a user's rules may derive for the stage that describes a text.
DESCRIBING = {("word_to_resolve", 2), ("never_resolve", 1), ("amount_word", 1), ("goes_by", 2), ("also_called", 2)}
DESCRIBING |= {("set_type", 2), ("set_feature", 3), ("set_role", 2), ("set_attachment", 2), ("leave_unresolved", 1)}
DESCRIBING |= {("word_natural_gender", 2), ("word_category", 2)}
DESCRIBING |= {
    ("type_to_resolve", 1),
    ("different_names", 2),
    ("sure_name", 1),
    ("set_agreement", 3),
    ("set_category", 2),
    ("category_clue", 3),
    SPLIT_OFF,
    NEVER_SPLIT,
}
