% "I" and "you" inside quotation marks, and who a quotation is attributed to.
%
% Out: equated(P, M)   P and M are one entity, whatever antecedent either has

#include "chains/terms.lp".

% How the quotations lie: both in one, in two of one paragraph, in successive ones, further apart, or only one quoted.
quoting(P, M, together) :- viable(P, M), participant(P), quotation(P, N), not not quotation(M, N).
quoting(P, M, resumed) :- two_quotations(P, M, _), one_paragraph(P, M).
quoting(P, M, answering) :- two_quotations(P, M, 1), not one_paragraph(P, M).
quoting(P, M, apart) :- two_quotations(P, M, Between), Between > 1, not one_paragraph(P, M).
quoting(P, M, pronoun_only) :- viable(P, M), participant(P), quoted(P), not quoted(M).
quoting(P, M, mention_only) :- viable(P, M), participant(P), quoted(M), not quoted(P).
two_quotations(P, M, Own - Other) :- viable(P, M), participant(P), quotation(P, Own), quotation(M, Other), Other < Own.
one_paragraph(P, M) :-
    two_quotations(P, M, _), utterance(P, Here), utterance(M, There), paragraph_start(Here, First), First <= There.

% Which pronouns they are, for each way that their quotations lie.
%> the quotations of '{M}' and '{P}' are {How}
feature(P, M, across_quotes(Own, Other, How)) :- quoting(P, M, How), shape(P, Own), participant(M), shape(M, Other).

% A quotation is attributed to the subject of a verb of saying beside it.
%   "“I am late,” said Ida."
sayer(M) :- role(M, subject), not quoted(M), verb_lemma(M, Verb), of_saying(Verb), not type(M, clause).
hearer(M) :-
    role(M, (object; indirect_object; oblique)), not quoted(M), animacy(M, human), verb_lemma(M, Verb),
    of_saying(Verb).
acts(M) :- role(M, subject), not quoted(M), animacy(M, human), number(M, singular).
faced(M) :- role(M, (object; indirect_object; oblique)), not quoted(M), animacy(M, human), not gender(M, n).
in_quotation(P, U) :- seeking(P), participant(P), quoted(P), utterance(P, U).
attribution(P, M, here) :- in_quotation(P, U), shape(P, i), utterance(M, U), sayer(M).
attribution(P, M, here) :- in_quotation(P, U), shape(P, you), utterance(M, U), hearer(M).
attribution(P, M, before) :- in_quotation(P, U), shape(P, i), utterance(M, U - 1), sayer(M).
attribution(P, M, before) :- in_quotation(P, U), shape(P, you), utterance(M, U - 1), hearer(M).
attribution(P, M, actor) :- in_quotation(P, U), shape(P, i), Back = 0..2, utterance(M, U - Back), acts(M), M < P.
attribution(P, M, actor) :- in_quotation(P, U), shape(P, you), Back = 0..1, utterance(M, U - Back), faced(M), M < P.
offered(P, M) :- attribution(P, M, _).
attribution_in_words(
    here, "named beside the quotation";  before, "named just before the quotation";  actor, "only at hand"
).

% It is who the quotation is attributed to, in this sentence or the one before, or only someone who is
% at hand: for "I" a subject, and for "you" an object.
%> '{M}' is {attribution_in_words Where}
feature(P, M, attributed(Own, Where)) :- attribution(P, M, Where), viable(P, M), shape(P, Own).

% How far off that is.
%> '{M}' is some sentences back
feature(P, M, attributed_ago(Own), Steps) :- attribution(P, M, _), apart(P, M, Steps), shape(P, Own).

% A paragraph has begun since.
%> '{M}' is in an earlier paragraph
feature(P, M, attributed_earlier(Own)) :-
    attribution(P, M, _), viable(P, M), shape(P, Own), utterance(P, Here), utterance(M, There),
    paragraph_start(Here, First), There < First.

% A quotation's "I" is both its one sayer and any earlier "I" in it, though only one can be the antecedent.
equated(P, M) :-
    attribution(P, M, here), shape(P, i), viable(P, M), resolved(P), not off(attributed), not other_sayer(M),
    animacy(M, human).
equated(P, M) :-
    quoting(P, M, together), shape(P, i), shape(M, i), resolved(P), not pinned(P, _), not off(across_quotes).
other_sayer(M) :- sayer(M), utterance(M, U), utterance(Other, U), sayer(Other), Other != M.
