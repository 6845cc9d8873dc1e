% Understood subjects: in "Tom hoped to go", Tom is the one who goes.
%
% Out: understood(Clause, M)

#include "filters/domains.lp".
#include "language/filters/control.lp".

% The language's words.
#defined directs/1.  #defined verb_of_promising/1.  #defined verb_of_instructing/1.

% Where the tree has a trace, that says who it is.
understood(Clause, M) :- path(_, Clause, _, _), controller(Clause, M).

% Otherwise a clause with no tense and no subject takes one from the clause above.
needs_subject(Clause, Higher) :-
    path(_, Higher, _, Clause), non_finite(Clause), clause(Higher),
    not subject_of(Clause, _), not controller(Clause, _), not role(Clause, subject).

% After "asked" and its like, that is the object: "Tom asked Ben to go".
understood(Clause, M) :-
    needs_subject(Clause, Higher), object_of(Higher, M), main_verb(Higher, Verb), directs(Verb), not role(Clause, adverbial).

% It is the subject when the clause is adverbial, when there is no object, and after "promised".
by_subject(Clause, Higher) :- needs_subject(Clause, Higher), role(Clause, adverbial).
by_subject(Clause, Higher) :- needs_subject(Clause, Higher), not object_of(Higher, _), not instructs(Higher).
by_subject(Clause, Higher) :- needs_subject(Clause, Higher), main_verb(Higher, Verb), verb_of_promising(Verb).
understood(Clause, M) :- by_subject(Clause, Higher), subject_of(Higher, M).
understood(Clause, M) :- by_subject(Clause, Higher), understood(Higher, M).

% In "Ida said to go", it is someone else who goes.
instructs(Clause) :- needs_subject(_, Clause), main_verb(Clause, Verb), verb_of_instructing(Verb).
