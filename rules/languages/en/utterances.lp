% Which English clauses are adverbial, for rules that make utterances of them.

#include "languages/common/utterances.lp".

% A clause is adverbial by its tag or its opener, or if it has no tense and stands before its host.
%   "We left because it rained."   "Having eaten, we left."
seems_adverbial(C) :- clause_tag(C, ("ADV"; "TMP"; "PRP"; "MNR"; "LOC")).
seems_adverbial(C) :- clause_opener(C, Word), adverbial_opener(Word), not indirect_question(C), not argument_clause(C).
seems_adverbial(C) :- fronted_clause(C), not tensed_clause(C), not argument_clause(C).
argument_clause(C) :- clause_tag(C, ("SBJ"; "PRD"; "TPC")).
adverbial_opener("after"; "although"; "as"; "because"; "before"; "if"; "lest"; "once"; "since"; "so"; "though"; "till";
                 "unless"; "until"; "when"; "whenever"; "where"; "whereas"; "wherever"; "while"; "whilst").

%   "We asked if it rained."  has a complement
indirect_question(C) :-
    clause_opener(C, ("if"; "when"; "where")), not fronted_clause(C), host_verb(C, Verb), takes_question(Verb).
takes_question("ask"; "check"; "decide"; "doubt"; "forget"; "know"; "remember"; "see"; "tell"; "wonder").
