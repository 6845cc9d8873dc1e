% Tetreault's changes to the order in which mentions are taken: prepended phrases and possessors.
%
% Out: postponed(M)   heard after the rest of its utterance
%      demoted(M)     ranked below the rest of its finished Cf
%      position(M, N) its place in the utterance, once possessors have moved

% Whether phrases before the subject move behind the main clause: not at all, both while the utterance
% is processed and in its finished Cf, or only in one of the two.
% One of: in_place, last, last_in_processing, last_in_cf.
#const prepended_phrases = in_place.

% The subject that they stand before: the first, even inside a fronted clause, or the main clause's.
% One of: first_subject, top_subject.
#const prepended_to = first_subject.

% Where a possessor goes: "her aunt" gives her, aunt when they are first. Or pronouns only are last, or all are.
% One of: first, pronouns_last, last.
#const possessors = first.

fronted(M) :- prepended_to = first_subject, prepended(M).

% With no main subject, the first one serves.
main_subject(U, M) :- role(M, subject), parent(M, Root), not parent(Root, _), utterance(M, U).
fronted(M) :-
    prepended_to = top_subject, main_subject(U, Subject), span(Subject, Start, _),
    utterance(M, U), span(M, _, End), End <= Start.
fronted(M) :- prepended_to = top_subject, prepended(M), utterance(M, U), not main_subject(U, _).

postponed(M) :- prepended_phrases = last, fronted(M).
postponed(M) :- prepended_phrases = last_in_processing, fronted(M).
demoted(M) :- prepended_phrases = last, fronted(M).
demoted(M) :- prepended_phrases = last_in_cf, fronted(M).

position(M, Place) :- possessors = first, place(M, Place).

% A possessor that is last comes just after what it possesses: "Ida's aunt's boat" gives boat, aunt, Ida.
trailing(M) :- possessors = last, role(M, possessor).
trailing(M) :- possessors = pronouns_last, role(M, possessor), type(M, pronoun).
follows(M, Place, 0) :- possessors != first, place(M, Place), not trailing(M).
follows(M, Place, Steps + 1) :- trailing(M), parent(M, Possessed), follows(Possessed, Place, Steps).
position(M, Position) :-
    follows(M, Place, Steps), utterance(M, U),
    Position = #count { Other : utterance(Other, U), follows(Other, At, After),
    (At, After, Other) <= (Place, Steps, M) }.
