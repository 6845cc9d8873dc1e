% Choosing one antecedent for each pronoun.
%
% In:  candidate(P, M)   reject(P, M, Reason)   skip(P, Reason)
% Out: viable(P, M)   antecedent(P, M)   unresolved(P, Reason)

#defined reject/3. #defined excused/1. #defined may_decline/1. #defined shut_out/2.
#defined filters_read_no_links/0. #defined foregone_option/2.

% A filter counts unless it is switched off, excused so as to be weighed instead, or the link is pinned.
rejected(P, M) :- reject(P, M, Reason), not off(Reason), not excused(Reason), not pinned(P, M).

% A candidate that no filter rejects is viable. The two idle steps change no answer:
% they let clingo apply the filters first, and so spend nothing on what those reject.
waiting(P, M) :- candidate(P, M), not filters_read_no_links.
weighed(P, M) :- waiting(P, M).
viable(P, M) :- weighed(P, M), not rejected(P, M).
viable(P, M) :- filters_read_no_links, candidate(P, M), not rejected(P, M).

% The built-in criteria cost the viable candidates, losers too.
% Asking the filters afresh, and not viable/2, lets clingo settle most costs at once.
costed(P, M) :- candidate(P, M), not rejected(P, M).

% Take exactly one viable candidate. The criteria in core/preference.lp say which.
{ antecedent(P, M) : viable(P, M) } = 1 :- viable(P, _), not may_decline(P).
resolved(P) :- antecedent(P, _).

% An algorithm may let "no antecedent" compete. Its price is cost(P, none, Criterion, N).
{ antecedent(P, M) : viable(P, M), not shut_out(P, M) } <= 1 :- may_decline(P), not foregone_option(P, _).
goes_without(P, none) :- may_decline(P), seeking(P), not resolved(P).
declined(P) :- goes_without(P, none), viable(P, _).
unresolved(P, no_antecedent) :- declined(P), pronoun(P).

% With nothing viable the pronoun stays unresolved, and we can say why.
stranded(P) :- exhausted(P, U), last_stop(P, U), not resolved(P).
stranded(P) :- candidates_from = offers, seeking(P), not viable(P, _).
unresolved(P, Reason) :- skipped(P), not settled(P), skip(P, Reason), not off(Reason).
unresolved(P, Reason) :- stranded(P), pronoun(P), candidate(P, M), reject(P, M, Reason), not off(Reason).
unresolved(P, no_candidate) :- stranded(P), pronoun(P), not candidate(P, _).
