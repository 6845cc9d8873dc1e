% Selection by corpus statistics (Dagan and Itai 1990). Put each candidate in the place
% of an "it", and approve those that make a pattern which the corpus has often enough.
%
% In:  slot(P, Relation, Head)   lemma(M, Noun)   pattern_count(Relation, Head, Noun, N)

#include "search/substitution.lp".

% Whether every approved candidate is as good as another, or the more frequent is the better.
% One of: threshold, frequency.
#const selection_by = threshold.

% Which pronouns are selected for. Counts of nouns say little about which person "he" or "she" is.
% One of: it, all.
#const selection_for = it.

% The count that a pattern must exceed for its noun to be approved.
% One of: a number.
#const selection_threshold = 5.

% How many utterances back an approved candidate may be, and still displace nearer ones.
% One of: a number.
#const selection_reach = 1.

min_reach(selection_reach) :- priority(selection, _).

selecting(P) :- neuter_pronoun(P), selection_for = it.
selecting(P) :- pronoun(P), selection_for = all.

% That the corpus lacks a name is no evidence against it.
%   "Zorbex opened a plant. It announced a profit."  keeps Zorbex
uncounted_name(P, M, Relation) :-
    substituted(P, M, Relation, _, _), type(M, name), lemma(M, Noun), not noun_total(Relation, Noun, _).

% Only a candidate that is near, already heard, and let through by the other filters can be approved.
approved(P, M, Relation, Head, N) :-
    selecting(P), substituted(P, M, Relation, Head, N), N > selection_threshold,
    viable(P, M), not ahead(P, M), utterance(P, Here), utterance(M, There), Here - There <= selection_reach.

% The most frequent of them is the one that explanations quote.
outdone(P, M, Relation, Head) :-
    approved(P, M, Relation, Head, N), approved(P, Other, Relation, Head, More), (More, Other) > (N, M).
commonest(P, M, Relation, Head, N) :- approved(P, M, Relation, Head, N), not outdone(P, M, Relation, Head).

% Where some candidate is approved, a noun whose pattern does not pass the threshold is out. Where none is, the
% filter abstains. It has to know what the other filters left, so it is written as the highest criterion.
%   "The cook dropped the bread on the shelf. A gull ate it."  rejects the shelf
criterion(selection, 89).
within_reach(selection).
filters_readings(selection) :- selection_by = threshold.
%> as {Relation}, "{Noun}" goes with "{Head}" {N} time(s), not over the threshold of {Least}; '{Best}' does {Most} time(s)
cost(P, M, selection, 1) :-
    selection_by = threshold, substituted(P, M, Relation, Head, N), lemma(M, Noun),
    Least = selection_threshold, N <= Least, not uncounted_name(P, M, Relation), commonest(P, Best, Relation, Head, Most).

% The graded variant: a noun costs as much as its count falls short of the commonest's, in hundredths of that.
% Where the pronoun is in several patterns, the worst counts. Scale keeps large counts within clingo's integers.
shortfall(P, M, Relation, Head, Share) :-
    selection_by = frequency, substituted(P, M, Relation, Head, N), commonest(P, _, Relation, Head, Most), N < Most,
    not uncounted_name(P, M, Relation), Scale = 1 + Most / 1000000, Share = 100 - 100 * (N / Scale) / (Most / Scale).
%> as {Relation}, "{Noun}" goes with "{Head}" {N} time(s), and '{Best}' {Most} time(s)
cost(P, M, selection, Share) :-
    shortfall(P, M, Relation, Head, Share), Other <= Share : shortfall(P, M, _, _, Other);
    substituted(P, M, Relation, Head, N), lemma(M, Noun), commonest(P, Best, Relation, Head, Most).
