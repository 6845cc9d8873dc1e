% How criteria decide. This file holds the only optimization statement.
%
% In:  criterion(Name, Priority)         0 to 99: higher decides first, equals add up
%      cost(P, M, Name, N)               lower is better; no atom means 0
%      reading_cost(U, Name, N)          the same, for a whole utterance's reading
%
% Pronouns are settled one at a time, as a hearer meets them: every criterion of an
% earlier decision outranks every criterion of a later one.

#defined criterion/2.  #defined reading_cost/3.  #defined moved/2.  #defined must_try/1.

% How much is weighed together where readings have costs: one utterance, or a whole segment.
% One of: utterance, segment.
#const reading_scope = utterance.

% A criterion has its own priority, unless it is moved to another or switched off.
priority(Name, Priority) :- criterion(Name, Priority), not moved(Name, _), not off(Name).
priority(Name, Priority) :- moved(Name, Priority), not off(Name).

% When all else is equal the nearest mention wins, so that every run agrees.
priority(proximity, -1).
tie_break(proximity).
%> '{M}' is {Back} mention(s) back
%>> '{M}' is nearer than ... '{M}'
cost(P, M, proximity, 2 * Back) :- costed(P, M), M < P, Back = P - M.
%> '{M}' is {On} mention(s) further on
cost(P, M, proximity, 2 * On + 1) :- costed(P, M), M > P, On = M - P.

% Decisions are numbered in order: an utterance's opening, then each of its pronouns.
opening(U, 2 * Before) :- reading_scope = utterance, seeking(P), utterance(P, U), pronouns_before(U, Before).
turn(P, 2 * Before + 1 + Earlier) :-
    candidates_from = utterances, seeking(P), utterance(P, U), pronouns_before(U, Before),
    Earlier = #count { Q : behind(P, Q), pronoun(Q) }.
turn(P, 2 * Before + 1 + Earlier) :-
    candidates_from = offers, viable(P, _), not foregone_option(P, _), utterance(P, U), pronouns_before(U, Before),
    Earlier = #count { Q : utterance(Q, U), to_be_resolved(Q), Q < P }.

% To weigh a whole segment, all its utterances share the opening of its first.
opening(U, 2 * Before) :- reading_scope = segment, segment_start(U, First), pronouns_before(First, Before).

% A reading can only be judged whole. So where a criterion has a rule for a reading_cost, an
% utterance's pronouns are first weighed together, on that criterion and all those above it.
#defined judges_readings/1.  #defined waits_its_turn/1.
judged_whole(Priority) :- judges_readings(Name), priority(Name, Priority).
together(P, Lowest, Opening) :-
    seeking(P), not waits_its_turn(P), utterance(P, U), opening(U, Opening),
    judged_whole(Lowest), Lowest <= Other : judged_whole(Other).

% "N@Level" charges N at that level, and clingo minimizes the higher levels first.
#minimize {
    N@Priority - 110 * Turn, Name, P :
        antecedent(P, M), cost(P, M, Name, N), priority(Name, Priority), turn(P, Turn);

    N@Priority - 110 * Opening, Name, utterance(U) :
        reading_cost(U, Name, N), priority(Name, Priority), opening(U, Opening);

    N@Priority - 110 * Opening, Name, P :
        together(P, Lowest, Opening), antecedent(P, M),
        cost(P, M, Name, N), priority(Name, Priority), Priority >= Lowest;

    % The same two for a pronoun that goes without an antecedent.
    N@Priority - 110 * Turn, Name, P :
        goes_without(P, M), cost(P, M, Name, N), priority(Name, Priority), turn(P, Turn);

    N@Priority - 110 * Opening, Name, P :
        together(P, Lowest, Opening), goes_without(P, M),
        cost(P, M, Name, N), priority(Name, Priority), Priority >= Lowest;

    % A pronoun that must try goes without only if every candidate is shut out.
    %> that would leave '{P}' with no antecedent
    1@100 - 110 * Turn, unresolved, P :
        must_try(P), goes_without(P, _), turn(P, Turn);

    %> that would leave '{P}' with no antecedent
    1@100 - 110 * Opening, unresolved, P :
        must_try(P), goes_without(P, _), together(P, _, Opening);

    % Where going without has no price, no reading may save itself a cost by leaving a pronoun unresolved.
    %> that would leave '{P}' with no antecedent
    1@100 - 110 * Opening, unresolved, P :
        together(P, _, Opening), stranded(P), not may_decline(P)
}.
