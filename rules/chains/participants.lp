% "I", "you" and "we": who speaks, and who is spoken to.
%
% Out: speaks_for(P, Label)   P stands for the speaker with this label

#include "chains/terms.lp".
#include "chains/quotations.lp".
#include "chains/vocatives.lp".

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

%%%% "We"

% "We" may take up a phrase that includes the speaker.
%   "Then Tom and I went home. We were tired."
offered(P, M) :-
    seeking(P), shape(P, we), utterance(P, U), Back = 0..3, utterance(M, U - Back), type(M, coordination),
    person(M, first), M < P.

% It includes the speaker.
%> '{M}' includes the speaker
feature(P, M, with_speaker) :- viable(P, M), shape(P, we), type(M, coordination).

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
