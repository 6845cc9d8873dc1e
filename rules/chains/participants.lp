% "I", "you" and "we": who speaks, and who is spoken to.
%
% Out: speaks_for(P, Label)   P stands for the speaker with this label
%      equated(P, M)          P and M are one entity, whatever antecedent either has

#include "chains/terms.lp".

word_to_resolve(Word, pronoun) :- listed_word(Word, pronoun, (first; second), _), not never_resolve(Word).

%%%% Speakers' labels

% Outside quotation marks, "I" is the speaker, and "you" whoever spoke before, or else speaks next.
voice(M, Speaker) :- shape(M, i), not quoted(M), utterance(M, U), speaker(U, Speaker).
voice(M, Speaker) :- shape(M, you), not quoted(M), previous_speaker(M, Speaker).
voice(M, Speaker) :- shape(M, you), not quoted(M), next_speaker(M, Speaker), not previous_speaker(M, _).
voice(M, Speaker) :- speaker_named(M, Speaker).
speaks_for(P, Speaker) :- seeking(P), participant(P), voice(P, Speaker), Speaker != "", not addresses(P, _).

% The latest of these pronouns from each speaker nearby, and the latest mention of their names.
offered(P, M) :- seeking(P), participant(P), echo(P, M, (voice; speaker)).

said_by(P, M, same) :-
    viable(P, M), participant(P), utterance(P, Here), utterance(M, There), speaker(Here, Speaker),
    not not speaker(There, Speaker).
said_by(P, M, other) :-
    viable(P, M), participant(P), utterance(P, Here), utterance(M, There), speaker(Here, Speaker),
    not speaker(There, Speaker).

% Who a pronoun stands for depends on who says it. "I" is never "we".
%> one of '{P}' and '{M}' is singular, and the other plural
reject(P, M, other_voice) :- candidate(P, M), shape(P, Own), shape(M, Other), (Own, Other) = ((i, we); (we, i)).

% Where speakers have labels, "I" and "you" keep to the one that they stand for.
%> '{P}' stands for {Speaker}, and '{M}' for {Other}
reject(P, M, other_voice) :- candidate(P, M), shape(P, i), voice(P, Speaker), voice(M, Other), Other != Speaker.
%> '{M}' is the one who says '{P}'
reject(P, M, other_voice) :-
    candidate(P, M), shape(P, you), not quoted(P), speaker_named(M, Speaker), utterance(P, U), speaker(U, Speaker).

% Nobody is both "I" and "you" in one breath: in one quotation, or outside any from one speaker.
%> '{P}' and '{M}' are said in one breath
reject(P, M, other_voice) :- i_and_you(P, M), quotation(P, N), not not quotation(M, N).
%> '{P}' and '{M}' are said by one speaker
reject(P, M, other_voice) :-
    i_and_you(P, M), not quoted(P), not quoted(M), utterance(P, Here), utterance(M, There), speaker(Here, Speaker),
    not not speaker(There, Speaker).
i_and_you(P, M) :- candidate(P, M), shape(P, Own), shape(M, Other), (Own, Other) = ((i, you); (you, i)).

% A quotation that is taken up again after "she said" has the same speaker.
%> '{P}' and '{M}' are in one speech
reject(P, M, other_voice) :-
    i_and_you(P, M), quotation(P, N), quotation(M, N - 1), utterance(M, U), utterance(Sayer, U), sayer(Sayer),
    M < Sayer,
    utterance(P, Here), paragraph_start(Here, First), First <= U, Here - U <= 1, not has_own_sayer(P).
has_own_sayer(P) :- in_quotation(P, U), utterance(Sayer, U), sayer(Sayer), P < Sayer.

% Which pronouns they are, and whether one speaker says both.
%> '{M}' is said by the {Who} speaker
feature(P, M, turn_taking(Own, Other, Who)) :-
    said_by(P, M, Who), shape(P, Own), participant(M), shape(M, Other), not quoted(P), not quoted(M).

% By the speakers' labels, they are the same person.
%> '{M}' and '{P}' both stand for {Speaker}
feature(P, M, same_voice(Own, Other)) :-
    viable(P, M), voice(P, Speaker), not not voice(M, Speaker), shape(P, Own), shape(M, Other).

% How long ago it was said.
%> '{M}' is some sentences back
feature(P, M, said_ago(Own, Other), Steps) :-
    participant(P), apart(P, M, Steps), shape(P, Own), participant(M), shape(M, Other).

% The two go with the same verb.
%> '{M}' and '{P}' both go with "{Verb}"
feature(P, M, echoed_verb(Own, Who)) :-
    said_by(P, M, Who), shape(P, Own), verb_lemma(P, Verb), not not verb_lemma(M, Verb).

% One of the two is part of a mere phrase, and the other is not.
%   "You know, you row well."
%> only one of '{M}' and '{P}' is in a set phrase
feature(P, M, set_phrase_apart) :- viable(P, M), shape(P, you), shape(M, you), in_set_phrase(P), not in_set_phrase(M).
%> only one of '{M}' and '{P}' is in a set phrase
feature(P, M, set_phrase_apart) :- viable(P, M), shape(P, you), shape(M, you), in_set_phrase(M), not in_set_phrase(P).
in_set_phrase(M) :- shape(M, you), word_after(M, Word), filler_verb(Word).

% It is in the same sentence.
%> '{M}' is in the same sentence
feature(P, M, said_here(Own, Other)) :- participant(P), apart(P, M, 0), shape(P, Own), participant(M), shape(M, Other).

% It is in a question, which the pronoun's turn may answer.
%> '{M}' is in a question
feature(P, M, asked_of(Own, Other, Who)) :-
    said_by(P, M, Who), shape(P, Own), participant(M), shape(M, Other), utterance(M, U), question(U).

%%%% Quotations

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

% It is who the quotation is attributed to, in this sentence or the one before, or only someone who is
% at hand: for "I" a subject, and for "you" an object.
%> '{M}' is named beside the quotation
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

%%%% Vocatives

% A person's name that is set off from its clause, with no part in it, says who is spoken to.
%   "Ida, can you row?"   "Thank you, Tom."
vocative(M) :- role(M, vocative).
vocative(M) :- personal(M), word_before(M, Word), greeting_word(Word).
vocative(M) :- personal(M), set_off(M), role(M, (adverbial; other)).
vocative(M) :- personal(M), set_off(M), appositive_to(M, Host), not animacy(Host, human).
vocative(M) :- personal(M), appositive_to(M, Host), shape(Host, you).
vocative(M) :- personal(M), word_after(M, ","), place(M, 1), utterance(M, U), utterance(M + 1, U), shape(M + 1, you).
personal(M) :- type(M, name), animacy(M, human), not role(M, compound).
set_off(M) :- personal(M), word_after(M, ","), place(M, 1).
set_off(M) :- personal(M), word_before(M, ","), word_after(M, (","; "?"; "!"; ".")).

addresses(P, M) :- seeking(P), shape(P, you), utterance(P, U), utterance(M, U), vocative(M).
offered(P, M) :- addresses(P, M).
offered(P, M) :- seeking(P), shape(P, you), utterance(P, U), Back = 1..2, utterance(M, U - Back), vocative(M).

% It is a vocative in the pronoun's own sentence.
%> '{M}' is who is spoken to
feature(P, M, spoken_to) :- addresses(P, M), viable(P, M).
preset_weight(spoken_to, 400).

% It is a vocative in a sentence just before.
%> '{M}' was spoken to by the {Who} speaker
feature(P, M, spoken_to_before(Who)) :- said_by(P, M, Who), shape(P, you), vocative(M), not addresses(P, M).
preset_weight(spoken_to_before(same), 350).

%%%% "We"

% "We" may take up a phrase that includes the speaker.
%   "Then Tom and I went home. We were tired."
offered(P, M) :-
    seeking(P), shape(P, we), utterance(P, U), Back = 0..3, utterance(M, U - Back), type(M, coordination),
    person(M, first), M < P.

% It includes the speaker.
%> '{M}' includes the speaker
feature(P, M, with_speaker) :- viable(P, M), shape(P, we), type(M, coordination).
preset_weight(with_speaker, 400).

%%%% Anyone, or no one

% What having no antecedent is worth for each of these pronouns, in a quotation and outside.
%> '{P}' is in a quotation
feature(P, none, new_voice(Own, quoted)) :- option(P, none), participant(P), shape(P, Own), quoted(P).
%> '{P}' is in no quotation
feature(P, none, new_voice(Own, unquoted)) :- option(P, none), participant(P), shape(P, Own), not quoted(P).

% The pronoun's verb, since some make a mere phrase of it: "you know".
%> '{P}' goes with "{Verb}"
feature(P, none, voice_with(Own, Verb)) :- option(P, none), participant(P), shape(P, Own), verb_lemma(P, Verb).

% The word before it: "if you", "thank you".
%> '{P}' follows "{Word}"
feature(P, none, voice_after(Own, Word)) :- option(P, none), participant(P), shape(P, Own), word_before(P, Word).

% The word after it: "you know", "you guys".
%> '{P}' comes before "{Word}"
feature(P, none, voice_before(Own, Word)) :- option(P, none), participant(P), shape(P, Own), word_after(P, Word).

% Its form: "your" and "ourselves" seldom come first.
%> '{P}' is "{Word}"
feature(P, none, voice_form(Word)) :- option(P, none), participant(P), word(P, Word).
