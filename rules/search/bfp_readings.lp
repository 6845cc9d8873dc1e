% Brennan, Friedman and Pollard's three stages, with Tetreault's fallbacks.
%
%   Construct   each way of linking an utterance's pronouns is a reading (core/choice.lp)
%   Filter      by contra-indexing (filters/binding.lp), Constraint 3 and Rule 1
%   Rank        by transition (Rule 2)

#include "filters/standard.lp".
#include "centering/rule_1.lp".
#include "centering/rule_2.lp".
#include "search/fallbacks.lp".

% Subject, object, second object, other complements, the rest.
#const cf_order = grammatical_role. [override]

% For explanations: what the table of readings filters by.
filters_readings(contra_index).
