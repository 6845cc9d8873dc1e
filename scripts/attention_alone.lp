% The algorithm by which the multilingual table is learned on English. docs/language-model.md has the command.
%
% It has no feature but the language model's points, and hardly a filter. So attention has to carry the
% evidence by itself, as it must in a language whose rules know little.

#include "search/weighing.lp".
#include "salience/model.lp".

#const wide_reach = 3. [override]

% How many mentions back a candidate may be.
#const mention_reach = 40.

reject(P, M, too_far) :- candidate(P, M), M + mention_reach <= P.

% Most languages mark person and number on a pronoun, and many no gender.
reject(P, M, person) :- candidate(P, M), not person(M, third).
reject(P, M, number) :- candidate(P, M), not number(M, Number) : number(P, Number).
