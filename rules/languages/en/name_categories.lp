% What sort of thing a name stands for. Each name is decided by itself, once its agreement is settled.
%
% Out: name_category(N, Category)

#defined set_category/2.  % yours: set_category(N, group) :- name_written(N, "amazon").

% The clue with the lowest rank decides, and what you set comes first.
name_category(N, Category) :- category_clue(N, Rank, Category), Rank <= Other : category_clue(N, Other, _).
category_clue(N, 0, Category) :- set_category(N, Category).

% What can only be a person is one.
category_clue(N, 10, person) :- personal_name(N).

% A known given name is better evidence than the parser's label.
%   "Georgia", labelled a country
category_clue(N, 20, person) :-
    name_label(N, _), lexical_animacy(N, human), #count { Gender : lexical_gender(N, Gender), Gender != n } = 1.

% The label, though it makes no person of what cannot be one.
category_clue(N, 30, person) :- name_label(N, "PERSON"), lexical_animacy(N, human).
category_clue(N, 30, Category) :- name_label(N, Label), label_category(Label, Category).
label_category("ORG", group; ("GPE"; "LOC"; "FAC"), location; "DATE", time; ("WORK_OF_ART"; "PRODUCT"; "EVENT"), artifact).

% The table of places.
category_clue(N, 40, location) :- listed_place(N).

% What is both "it" and "they" is a group. So is a collective noun, or an acronym.
%   "Berg & Co."   "the Harbour Committee"   "NASA"
category_clue(N, 50, group) :- lexical_number(N, singular), lexical_number(N, plural).
category_clue(N, 50, group) :- listed_group(N).
category_clue(N, 50, group) :- has_capital_head(N).

%   "Easter Monday"
category_clue(N, 60, time) :- listed_time(N).

% Nothing more is guessed of what may be a person.
category_clue(N, 70, unknown) :- lexical_animacy(N, human).

% A thing is a place if its head noun is a place or a natural object, and otherwise something made.
%   "the Xqzt River"   "the Xqzt Prize"
category_clue(N, 80, location) :- listed_site(N).
category_clue(N, 90, artifact) :- lexical_animacy(N, _).
