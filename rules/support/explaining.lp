% Loaded only to explain. Nothing here changes a link.
%
% Algorithms may say:  found_in(P, M)           the step or list that offers M, named by the rule's wording
%                      walks_tree               its steps are best seen on the tree
%                      climbs(P, X, Step)       a node that the walk goes up to, and by which step
%                      ranks_constraints        its readings are best seen in a tableau
%                      keeps_list               it is best seen as a list that changes (support/list_states.lp)
%                      filters_readings(Name)   this filter or criterion rules out whole readings

#defined found_in/2.  #defined walks_tree/0.  #defined filters_readings/1.  #defined asked/2.

% Rejected candidates are costed too, to show where the search met them.
costed(P, M) :- candidate(P, M).

% "Why not this one?" may be asked of a mention that the search never reached.
candidate(P, M) :- asked(P, M), seeking(P).
