% The forward-looking centers, Cf: an utterance's mentions from most to least salient.
%
% Out: cf(U, M, Rank)   cp(U, M)   postponed(M)

% How Cf is ordered: by a left-to-right, breadth-first walk of the tree, by grammatical role, or as spoken.
% One of: breadth_first, grammatical_role, surface.
#const cf_order = breadth_first.

% Whether phrases before the first subject stay put, or move behind the main clause.
% One of: in_place, last.
#const prepended_phrases = in_place.

% Whether pronouns move to the front of Cf.
% One of: no, yes.
#const pronouns_first = no.

% The three orders. A smaller standing is more salient.
standing(M, Depth) :- cf_order = breadth_first, depth(M, Depth), not role(M, possessor).
standing(M, 0) :- cf_order = surface, utterance(M, _).
standing(M, (Level, Grade)) :- embedding(M, Level), role(M, Role), grade(Role, Grade), not clause(M).

% Roles are compared within one level, and the main clause's level comes first.
grade(subject, 1;  object, 2;  predicate, 2;  indirect_object, 3;  oblique, 4).
grade((adverbial; appositive; vocative; other), 5).
embedding(Root, 0) :- cf_order = grammatical_role, clause(Root), not parent(Root, _).
embedding(Node, Level + 1) :- embedding(Above, Level), parent(Node, Above).

% Conjuncts share the role of "A and B", and follow it.
standing(M, Standing) :- cf_order = grammatical_role, role(M, conjunct), parent(M, Whole), standing(Whole, Standing).

% A possessor stands with the phrase it belongs to, and is mentioned before it:
% "her mother" gives her, mother.
standing(M, Standing) :- role(M, possessor), parent(M, Possessed), standing(Possessed, Standing).

postponed(M) :- prepended_phrases = last, prepended(M).
promoted(M) :- pronouns_first = yes, type(M, pronoun).

% Promotion outweighs postponement, and both outweigh standing. Order of mention comes last.
tier(M, 0) :- promoted(M), not postponed(M).
tier(M, 1) :- promoted(M), postponed(M).
tier(M, 2) :- utterance(M, _), not promoted(M), not postponed(M).
tier(M, 3) :- postponed(M), not promoted(M).
sort_key(U, M, (Tier, Standing, M)) :- utterance(M, U), tier(M, Tier), standing(M, Standing), not empty(M).
empty(M) :- type(M, expletive), not off(non_referring).
empty(M) :- skipped(M).

% Constraint 2: Cf holds only what the utterance realizes. Rank 1 is the preferred center, Cp.
cf(U, M, Rank) :- sort_key(U, M, Key), Rank = #count { Other : sort_key(U, Other, Better), Better <= Key }.
cp(U, M) :- cf(U, M, 1).
