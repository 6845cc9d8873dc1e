% Weights of the first pass that are set and not learned.

preset_weight(with_speaker, 400).
preset_weight(spoken_to, 400).
preset_weight(spoken_to_before(same), 350).
preset_weight(acronym, 450).

% A corpus has few such descriptions for each noun.
preset_weight(noun_for_name((group; location)), 400).
preset_weight(noun_for_subject, 100).
