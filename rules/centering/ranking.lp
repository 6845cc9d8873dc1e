% The forward-looking centers, Cf: an utterance's mentions from most to least salient.
%
% In:  rank_by(M, Key)   a ranking of your own
% Out: cf(U, M, Rank)   cp(U, M)

#include "centering/familiarity.lp".
#include "centering/membership.lp".
#include "centering/reordering.lp".

% How Cf is ordered: by a left-to-right, breadth-first walk of the tree, by grammatical role, as spoken,
% old entities before new ones, or at random.
% One of: breadth_first, grammatical_role, surface, information_status, random.
#const cf_order = breadth_first.

% Each seed gives another random order, the same on every run.
#const cf_seed = 1.

% Whether pronouns move to the front of Cf.
% One of: no, yes.
#const pronouns_first = no.

% The five orders. A smaller standing is more salient.
standing(M, Depth) :- cf_order = breadth_first, depth(M, Depth), not possessing(M).
standing(M, (Level, Grade)) :-
    cf_order = grammatical_role, nodes_above(M, Level), role(M, Role), grade(Role, Grade).
standing(M, 0) :- cf_order = surface, utterance(M, _).
standing(M, Rank) :- cf_order = information_status, status(M, Status), familiarity(Status, Rank).
standing(M, Lot) :- cf_order = random, lot(M, Lot).

% Roles are compared within one level, and the main clause's level comes first.
grade(subject, 1;  object, 2;  predicate, 2;  indirect_object, 3;  oblique, 4).
grade((adverbial; appositive; vocative; other), 5).

% Conjuncts share the role of "A and B", and follow it.
standing(M, Standing) :- cf_order = grammatical_role, conjunct_in(M, Whole), standing(Whole, Standing).

% Where syntax ranks, a possessor stands with the phrase that it belongs to.
by_syntax :- cf_order = breadth_first.
by_syntax :- cf_order = grammatical_role.
possessing(M) :- possessor_in(M, _).
standing(M, Standing) :- by_syntax, possessor_in(M, Possessed), standing(Possessed, Standing).

% Lots are drawn by squaring the mention's number again and again, modulo a prime.
lot(M, (C * C + B) \ 46337) :-
    cf_order = random, utterance(M, _), Seed = |cf_seed| \ 46337,
    A = (31 * M + 977 * Seed + 20011) \ 46337, B = (A * A + Seed) \ 46337, C = (B * B + A) \ 46337.

promoted(M) :- pronouns_first = yes, type(M, pronoun).

% Yours, ahead of cf_order: a smaller key is more salient, and of a mention's keys the smallest counts.
% Mentions without a key follow those with one. Whatever the keys leave tied, cf_order settles.
%   rank_by(M, 1) :- animacy(M, human).
#defined rank_by/2.
has_rank_key(M) :- rank_by(M, _).
rank_key(M, Key) :- rank_by(M, Key), Key <= Other : rank_by(M, Other).

% Promotion outweighs demotion, and both outweigh a key and standing. Position comes last.
tier(M, -2) :- promoted(M), not demoted(M).
tier(M, -1) :- promoted(M), demoted(M).
tier(M, 1) :- demoted(M), not promoted(M).
tier(M, 0) :- has_rank_key(M), not promoted(M), not demoted(M).
sort_key(U, M, (Tier, Key, Standing, Position)) :-
    utterance(M, U), tier(M, Tier), rank_key(M, Key), standing(M, Standing), position(M, Position), not outside_cf(M).

% #sup is greater than any key.
sort_key(U, M, (Tier, #sup, Standing, Position)) :-
    utterance(M, U), tier(M, Tier), standing(M, Standing), position(M, Position), not outside_cf(M), not has_rank_key(M).
sort_key(U, M, (0, #sup, Standing, Position)) :-
    utterance(M, U), standing(M, Standing), position(M, Position), not outside_cf(M),
    not promoted(M), not demoted(M), not has_rank_key(M).

% Constraint 2: Cf holds only what the utterance realizes. Rank 1 is the preferred center, Cp.
cf(U, M, Rank) :- sort_key(U, M, Key), Rank = #count { Other : sort_key(U, Other, Better), Better <= Key }.
cp(U, M) :- cf(U, M, 1).
