% Words that fill a place without referring. The papers set these aside by hand; here
% a few safe patterns do it.

#include "language/filters/non_referring.lp".

% The language's words.
#defined advice/1.  #defined judgement/1.  #defined reporting/1.  #defined weather/1.

it_subject(P, Clause) :- may_be_expletive(P), role(P, subject), parent(P, Clause).

% An "it" that stands in for a later clause, or for the weather, needs no antecedent and is none.
%   "It is clear that we are lost."
%> '{P}' only stands in for the clause after "{Adjective}"
skip(P, non_referring) :-
    it_subject(P, Clause), predicate(Clause, Adjective), ends_in(Clause, that_clause), judgement(Adjective).
%   "It is important to trim the wick."
%> '{P}' only stands in for the infinitive after "{Adjective}"
skip(P, non_referring) :-
    it_subject(P, Clause), predicate(Clause, Adjective), ends_in(Clause, infinitive), advice(Adjective).
%   "It seems that we are lost."
%> '{P}' only stands in for the clause after "{Verb}"
skip(P, non_referring) :-
    it_subject(P, Clause), main_verb(Clause, Verb), ends_in(Clause, that_clause), reporting(Verb).
%> the tree marks '{P}' as standing in for a later clause
skip(P, non_referring) :- pronoun(P), extraposing(P).
%   "It rained."
%> '{P}' is the empty subject of "{Verb}"
skip(P, non_referring) :- it_subject(P, Clause), main_verb(Clause, Verb), weather(Verb).

%> '{M}' does not refer to anything
reject(P, M, non_referring) :- candidate(P, M), skipped(M), not otherwise_resolved(M).
%> '{M}' does not refer to anything
reject(P, M, non_referring) :- candidate(P, M), type(M, expletive).
