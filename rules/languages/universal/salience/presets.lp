% Weights that are set and not learned.

% An entity keeps its gender. Learning makes too little of that, since it sees the earlier link with its mistakes.
preset_weight((stands_for_other_gender; chain_disagrees(gender)), -400).

% A reflexive that has a binder stands for it. Learn without this line: with it, the other weights
% of reflexives are learned so as to cancel it.
preset_weight(unlinked(reflexive), -700).
