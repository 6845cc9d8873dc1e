% The kinds of pronoun that the features tell apart.

% One that may be masculine or feminine singular counts as for a person, though it may well be for a thing.
kind(P, they)   :- pronoun(P), not number(P, singular).
kind(P, it)     :- pronoun(P), number(P, singular), not gender(P, m), not gender(P, f).
kind(P, person) :- pronoun(P), number(P, singular), gender(P, (m; f)).

% Each pronoun is also of the kind and use `any`, so that what a small corpus shows of one holds in part for the others.
kind(P, any) :- pronoun(P).
use(P, any) :- pronoun(P).
