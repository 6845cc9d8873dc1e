% What explanations call a mention when they say that it outranks another. Nothing here changes a link.
%
% Out: ranked_as(M, Words)   what gave M its place in Cf

ranked_as(M, "pronoun") :- promoted(M), not demoted(M), not rank_by(M, _).
ranked_as(M, "prepended phrase") :- demoted(M), fronted(M), not promoted(M), not aside(M), not rank_by(M, _).
ranked_as(M, "quoted phrase") :- aside(M), not promoted(M), not rank_by(M, _).

% The rest are called after what the order goes by.
ranked_by_order(M) :- utterance(M, _), not promoted(M), not demoted(M), not rank_by(M, _).
ranked_as(M, Words) :- ranked_by_order(M), by_syntax, nodes_above(M, 1), role(M, Role), main_role(Role, Words).
ranked_as(M, Words) :- ranked_by_order(M), by_syntax, not nodes_above(M, 1), role(M, Role), lower_role(Role, Words).
ranked_as(M, Words) :- ranked_by_order(M), cf_order = information_status, status(M, Status), status_called(Status, Words).

main_role(subject, "subject";  object, "object";  indirect_object, "indirect object";  predicate, "predicate").
main_role(oblique, "object of a preposition";  adverbial, "adverbial";  vocative, "vocative").
lower_role(subject, "embedded subject";  (object; indirect_object; predicate; oblique; adverbial), "embedded phrase").
status_called((evoked; unused), "old entity";  anchored, "anchored entity";  brand_new, "brand-new entity").
