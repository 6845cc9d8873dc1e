% The units of a discourse. These parameters decide how the facts are made, or how much is solved at once.
%
% Out: segment_start(U, First)   opens_segment(U)

% What counts as an utterance: each conjoined main clause, the whole sentence, or each finite clause.
% One of: conjunct, sentence, finite_clause.
#const utterance_unit = conjunct.

% Whether the mentions are the noun phrases of the tree, or those that the corpus annotates.
% One of: tree, annotated.
#const mentions = tree.

% Whether what a clause says is a mention too, as in "The pump failed. It cost us a day."
% One of: no, yes.
#const clause_mentions = no.

% Whether a noun that modifies another is a mention too, as in "the harbour wall".
% One of: no, yes.
#const compound_mentions = no.

% What no link or center reaches out of: the document, or each paragraph where the input marks them.
% One of: document, paragraph.
#const segments = document.

segment_start(U, First) :- segments = document, part_start(U, First).
segment_start(U, First) :- segments = paragraph, paragraph_start(U, First).
opens_segment(U) :- segment_start(U, U).
