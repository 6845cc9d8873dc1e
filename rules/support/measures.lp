% What corpus studies count: the claims of centering that each utterance breaks.
%
% In:  the predicates of centering/centers.lp and centering/pronominal.lp
% Out: counted(U)   breaks(U, Claim)

% The first utterance of a segment can have no Cb, so it is not held against the text.
counted(U) :- previous(U, _).

held_to(U, (gjw95; gjw83; gordon)) :- counted(U).
breaks(U, Form) :- breaks_rule_1(U, Form).

% The four that Karamanis, Mellish, Poesio and Oberlander (2009) score a text by.
breaks(U, continuity) :- counted(U), not center(U, _).
breaks(U, cheapness)  :- center(U, _), not cheap(U).
breaks(U, coherence)  :- center(U, _), not same_center(U).
breaks(U, salience)   :- center(U, _), not center_preferred(U).
