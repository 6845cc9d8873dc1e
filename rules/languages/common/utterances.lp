% Which clauses are utterances of their own, besides the conjoined main clauses that utterance_unit may split.
%
% Out: split_off(C)   never_split(C)   clause_kind(C, Kind)

% The facts of a clause C. Labels and tags are as in the Penn Treebank.
#defined clause_opener/2.      % (C, "because"): each word that introduces it, or joins it to the one before
#defined clause_verb/2.        % (C, "rain"): its main verb's lemma
#defined host_verb/2.          % (C, "say"): that of the clause around it
#defined clause_tag/2.         % (C, "TMP"): each function tag, where the tree has them
#defined clause_under/2.       % (C, "VP"): the phrase that it hangs from
#defined clause_within/2.      % (C, "NP"): each phrase above it, but for the whole sentence
#defined clause_length/2.      % (C, 4): in tokens
#defined tensed_clause/1.      % it is finite
#defined fronted_clause/1.     % it stands before its host's verb
#defined conjoined_clause/1.   % it is one of two or more main clauses side by side

% Yours. never_split outweighs both split_off and utterance_unit.
%   split_off(C) :- clause_kind(C, adverbial), tensed_clause(C).
#defined never_split/1.

% A finite clause is an utterance, unless it is inside something like a noun phrase.
split_off(C) :- utterance_unit = finite_clause, tensed_clause(C), lets_out(Label) : clause_within(C, Label).
lets_out("S"; "SINV"; "SQ"; "SBARQ"; "SBAR"; "VP"; "ADJP"; "ADVP"; "PP").

% Each clause is of one kind. Whatever hangs from a noun phrase counts as relative.
clause_kind(C, conjunct) :- conjoined_clause(C).
clause_kind(C, relative) :- clause_under(C, "NP").
clause_kind(C, adverbial) :- subordinate_clause(C), seems_adverbial(C).
clause_kind(C, complement) :- subordinate_clause(C), not seems_adverbial(C).
subordinate_clause(C) :- clause_under(C, Label), Label != "NP", not conjoined_clause(C).

% The language says which are adverbial.
#defined seems_adverbial/1.
