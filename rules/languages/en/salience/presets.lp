% Weights that are set and not learned. In a whole document a surname has a full name before it, a chain
% begins with a noun phrase, and a fronted pronoun's referent is already known. So GUM has too few telling
% examples of these features, on which excerpts depend. The values were chosen on GAP's development set.

preset_weight(bare_name(person), 0).
preset_weight(dangling(person), -200).
preset_weight(awaited_subject(person), 250).

% One who was just "he" is not now "she". This is set high enough to act almost as a filter.
preset_weight(chain_disagrees(gender), -700).

% GUM has hardly a sentence like "It is easy to use". This cancels what an adjective
% and an infinitive usually say for an empty "it".
preset_weight(it_fills_gap, -350).

% It has as few of these.
preset_weight(dislocated, 300).
preset_weight(it_for_event, 200).
preset_weight(inside_appositive, -200).
preset_weight(it_is_placed, -150).
preset_weight(labelled, 150).
