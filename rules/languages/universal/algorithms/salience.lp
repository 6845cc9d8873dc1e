% Features for any language whose pronouns do not tell people from things, and whose verbs take clitics.

#include "salience/terms.lp".

% Expletives are skipped by their relation, so any other pronoun very likely has an antecedent.
#const reluctance = 400. [override]

% The pronoun's role, of which an indirect object is nearly always a person.
duty(P, Use) :- use(P, Use), Use != object.
duty(P, Role) :- use(P, object), role(P, Role), Role = (indirect_object; oblique).
duty(P, object) :- use(P, object), not role(P, indirect_object), not role(P, oblique).

% It is known to be a person, a group, an animal or a time.
%> '{M}' is known to mean a {Category}
feature(P, M, known_as(Duty, Category)) :- viable(P, M), duty(P, Duty), category(M, Category), Category != unknown.

% It is a common noun that is not known to be any of those.
%> '{M}' seems to be a thing
feature(P, M, mere_thing(Duty)) :- viable(P, M), duty(P, Duty), type(M, common), not category(M, _).

% It is a common noun with no determiner, as in a set phrase.
%> '{M}' is a bare noun
feature(P, M, bare_noun) :- viable(P, M), type(M, common), not determiner(M, _), not role(M, conjunct).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
%> '{M}' is the nearest subject above '{P}'
feature(P, M, nearest_subject(Duty)) :- viable(P, M), duty(P, Duty), subject_above(P, M, Round), not nearer_subject(P, Round).
subject_above(P, M, Round) :- path(P, Clause, Round, Below), clause(Clause), parent(M, Clause), role(M, subject), M != P, M != Below.
nearer_subject(P, Round) :- subject_above(P, _, Round), subject_above(P, _, Lower), Lower < Round.

% It is the noun that a relative clause around the pronoun describes.
%> '{P}' is in a clause that describes '{M}'
feature(P, M, described_around(Duty)) :- viable(P, M), duty(P, Duty), path(P, M, _, Clause), clause(Clause).

% It is the subject of an earlier main clause.
%> '{M}' is the subject of a main clause
feature(P, M, main_subject(Duty)) :-
    viable(P, M), duty(P, Duty), role(M, subject), nodes_above(M, 1), not neighbour(P, M).

% It is a pronoun, in each of its own uses.
%> '{M}' is a pronoun, and {role_in_words Role}
feature(P, M, pronoun_as(Duty, Role)) :- viable(P, M), duty(P, Duty), pronoun(M), role(M, Role).

% It is in the pronoun's own utterance.
%> '{M}' is in the same utterance as '{P}'
feature(P, M, same_utterance(Duty)) :- viable(P, M), duty(P, Duty), behind(P, M).

% It has the pronoun's own role.
%> '{M}' has the same role as '{P}'
feature(P, M, same_role) :- viable(P, M), role(P, Role), not not role(M, Role).

% The pronoun shows a gender, and it is sure to have that one.
%> '{M}' is surely {gender M}, as '{P}' is
feature(P, M, sure_gender) :- viable(P, M), only_gender(P, Gender), surely(M, Gender).

% It is a pronoun that shows no gender, and stands for a phrase of the other one.
%   "Paul a vendu sa voiture. Elle était vieille."  counts against "sa"
%> '{M}' stands for '{Meant}', which is {gender Meant}
feature(P, M, stands_for_other_gender) :-
    viable(P, M), only_gender(P, Gender), antecedent(M, Meant), not gender(Meant, Gender).

% It is a pronoun that stands for what seems to be a thing.
%> '{M}' stands for '{Meant}', which seems to be a thing
feature(P, M, stands_for_thing) :- viable(P, M), antecedent(M, Meant), type(Meant, common), not category(Meant, _).
