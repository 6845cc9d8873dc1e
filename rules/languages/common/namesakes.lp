% Which names are one entity, and what each learns from the others.
%
% Mentions that are written and described alike are one name N, until a new name appears that answers to it.
% Names and mentions compare by where they first stand, so Earlier < N. Each family of names that answer to
% one another is decided by itself.
% "not not" makes a condition a mere test, so that clingo never pairs all the names of one gender or number.
%
% Out: name_repeats(N, Bearer)
%      name_agrees(N, Since, Feature, Value), for the mentions of N from where the name Since first stands

#defined in_family/1.
#defined namesake_of/2.      % (N, Earlier): N is written as Earlier is, or as short_names.lp lets that be repeated
#defined name_mention/2.     % (N, M), for each mention M before a name that has several namesakes
#defined different_names/2.  % yours: different_names(N, Other) :- name_title(N, "dr"), name_written(Other, "ida berg").

% A title, an article or the user's lexicon settles a name's gender. Any other is a guess.
sure_name(N) :- has_title(N).
sure_name(N) :- has_article(N).
sure_name(N) :- in_user_lexicon(N).

%%%% Who is new

% A name fits a namesake that shares its number, and its gender too if that is sure.
%   "Mr. Berg"  does not fit "Ida Berg"
fits_in_number(N, Earlier) :-
    namesake_of(N, Earlier), lexical_number(N, Number), not not lexical_number(Earlier, Number),
    not different_names(N, Earlier), not different_names(Earlier, N).
name_fits(N, Earlier) :- fits_in_number(N, Earlier), not sure_name(N).
name_fits(N, Earlier) :-
    fits_in_number(N, Earlier), lexical_gender(N, Gender), not not lexical_gender(Earlier, Gender).

% A sure name claims the first that it fits, against any later one of another gender.
%   "Dr. Berg", "Mr. Berg", "Mrs. Berg"  are two people
name_claims(N, First) :- sure_name(N), First = #min { Earlier : name_fits(N, Earlier) }.
claimed_by(N, Earlier, Rival) :-
    name_claims(Rival, Earlier), name_fits(N, Earlier), sure_name(N), Rival < N,
    not lexical_gender(N, Gender) : lexical_gender(Rival, Gender).
name_taken(N, Earlier) :- claimed_by(N, Earlier, Rival), not claimed_by(Rival, Earlier, _).
may_repeat(N, Earlier) :- name_fits(N, Earlier), not name_taken(N, Earlier).

% A name brings a new bearer, unless it may repeat one that did.
%   "Ida Berg", "Berg", "Mr. Berg"  Mr. Berg is new, since Berg is only Ida again
repeated_name(N) :- may_repeat(N, Earlier), not may_repeat(Earlier, _).
name_bearer(N) :- in_family(N), repeated_name(Earlier) : may_repeat(N, Earlier).

%%%% Who is meant

% The bearers that a name may stand for.
possible_bearer(N, Bearer) :- may_repeat(N, Bearer), name_bearer(Bearer).
possible_bearer(Bearer, Bearer) :- name_bearer(Bearer).

% It stands for the one that most of the earlier mentions may have meant. The earliest wins a tie.
%   "Ida Berg", "Tom Berg", "Tom", "Berg"  Berg is Tom
name_repeats(N, Bearer) :- times_named(N, _, _), (_, Bearer) = #min { (-Times, Each) : times_named(N, Each, Times) }.
times_named(N, Bearer, Times) :-
    possible_bearer(N, Bearer), Bearer < N,
    Times = #sum { Count, Other : possible_bearer(Other, Bearer), mentions_before(N, Other, Count) }.
mentions_before(N, Other, Count) :- shares_bearer(N, Other), Count = #count { M : name_mention(Other, M), M < N }.
shares_bearer(N, Other) :- possible_bearer(N, Bearer), possible_bearer(Other, Bearer), Other < N.

%%%% What is learned

% The bearer's first name and each sure one witness to what it is, and each may rule a gender out.
borne_by(N, Bearer) :- name_repeats(N, Bearer).
borne_by(Bearer, Bearer) :- name_repeats(_, Bearer).
name_witness(N, Bearer) :- borne_by(N, Bearer), sure_name(N).
name_witness(Bearer, Bearer) :- borne_by(Bearer, Bearer).
gender_ruled_out(Witness, Gender) :-
    name_witness(Witness, Bearer), name_witness(Earlier, Bearer), Earlier <= Witness,
    Gender = (m; f; n), not lexical_gender(Earlier, Gender).

% A sure name loses the genders that are ruled out.
%   "Ida Berg", "Dr. Berg"  the doctor is a woman
name_narrowed(N, Witness) :-
    borne_by(N, Bearer), sure_name(N), name_witness(Witness, Bearer), Witness >= N,
    lexical_gender(N, Gender), not not gender_ruled_out(Witness, Gender).
name_agrees(N, Witness, gender, Gender) :-
    name_narrowed(N, Witness), lexical_gender(N, Gender), not gender_ruled_out(Witness, Gender).

% A guess gives way to what is known of a company or a person.
%   "Ida Berg & Co.", "Ida Berg"  is the company;   "Ida Xqzt", "Xqzt"  is a woman
guess_and_witness(N, Witness, Bearer) :-
    borne_by(N, Bearer), not sure_name(N), name_witness(Witness, Bearer), Witness != N.
takes_after(N, Witness) :- guess_and_witness(N, Witness, Bearer), has_company_suffix(Bearer).
takes_after(N, Witness) :- guess_and_witness(N, Witness, _), personal_name(Witness).
name_agrees(N, Witness, gender, Gender) :-
    takes_after(N, Witness), lexical_gender(Witness, Gender), not gender_ruled_out(Witness, Gender).
name_agrees(N, Witness, number, Number) :- takes_after(N, Witness), lexical_number(Witness, Number).
name_agrees(N, Witness, animacy, Animacy) :- takes_after(N, Witness), lexical_animacy(Witness, Animacy).

% But a thing's name may still mean the thing.
%   "George Washington", "Washington"  is he or it
name_agrees(N, Witness, gender, n) :- takes_after(N, Witness), listed_thing(N).
