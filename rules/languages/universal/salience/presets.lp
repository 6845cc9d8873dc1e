% Weights that are set and not learned.

% An entity keeps its gender. Learning makes too little of that, since it sees the earlier link with its mistakes.
preset_weight((stands_for_other_gender; chain_disagrees(gender)), -400).

% A reflexive that has a binder stands for it.
preset_weight(unlinked(reflexive), -700).
