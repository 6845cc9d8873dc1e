% Finding the links that only a tie-break may have decided.
%
% Out: contested(P, Level, Link)

% A rival stands for another entity, and costs as much as the winner at every priority.
deciding(Name, Priority) :- priority(Name, Priority), not tie_break(Name).
rival(P, M) :- viable(P, M), entity(P, E), not entity(M, E).
differs(P, M) :-
    rival(P, M), deciding(_, Priority),
    #sum {  N, Name, rival : cost(P, M, Name, N), deciding(Name, Priority);
           -N, Name, winner : antecedent(P, W), cost(P, W, Name, N), deciding(Name, Priority);
           -N, Name, winner : declined(P), cost(P, none, Name, N), deciding(Name, Priority) } != 0.

% A reading's cost may still separate them. So the solver is asked whether another
% entity does as well at every level above the one where tie-breaks begin.
first_tie_break(Top) :- Top = #max { Priority : priority(Name, Priority), tie_break(Name) }.
contested(P, Top - 110 * Turn, entity(P, E)) :-
    rival(P, M), not differs(P, M), entity(P, E), turn(P, Turn), first_tie_break(Top).
