% Loaded to say how sure a weighed link is. Nothing here changes one.
%
% A hundred points make an option e times as likely. A link's confidence is the share of
% all those odds that falls to the options of its entity.

% Reluctance only says how bold to be, so it is left out. A pinned pronoun surely has an antecedent.
_weighed(P, M, Score) :- score(P, M, Score), M != none, priority(salience, _), not foregone_option(P, none).
_weighed(P, none, Score + reluctance + More) :-
    More = #sum { N : more_reluctance(P, N) },
    score(P, none, Score), priority(salience, _), not pinned(P, _), not foregone_option(P, none).

% Other costs at the priority of the points add to them. What loses at a higher one is no rival.
_charged(P, M, Above, Name, N) :-
    priority(salience, Own), priority(Name, Priority), Name != salience, Above = Priority - Own, Above >= 0,
    cost(P, M, Name, N), option(P, M).

% The options that stand for the entity that was chosen.
_ally(P, M) :- viable(P, M), entity(M, Entity), entity(P, Entity).
