% After a preposition, a strong pronoun may stand for its clause's subject.
%   "Paul a emmené Marie avec lui."   "Marie rentre chez elle."
of_place("à"; "après"; "autour"; "avec"; "chez"; "contre"; "de"; "derrière"; "devant"; "en"; "entre"; "malgré"; "pour";
         "près"; "sous"; "sur"; "vers").

% Nobody is compared with themselves.
%   "Paul est plus grand que lui."  rejects Paul
fellow(P, M) :-
    ordinary(P), word_before(P, ("que"; "qu'")), not role(P, subject), parent(P, Clause), subject_of(Clause, M), M != P.
