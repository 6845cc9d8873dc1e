% The shorter forms by which a name may be repeated. Each name is decided by itself.
%
% Out: goes_by(N, Part)   also_called(N, "form")

#defined also_called/2.  % yours: also_called(N, "bill") :- name_written(N, "william berg").

% A company goes by its name without the suffix.
%   "Ida Berg & Co."  is later "Ida Berg"
goes_by(N, without_suffix) :- has_company_suffix(N).

% And by its first word, if that is a coinage.
%   "Zorbex Tools Inc."  is later "Zorbex"
goes_by(N, first_word) :-
    has_company_suffix(N),
    not opens_with_given_name(N), not opens_with_common_noun(N), not listed_proper_noun(N, first_word).

% What may be a person's name has a surname, and a given name if the table has its first word.
full_name(N) :- has_several_words(N), lexical_animacy(N, human), not has_company_suffix(N).
name_of_address(N, last_word) :- full_name(N).
name_of_address(N, first_word) :- full_name(N), opens_with_given_name(N).

% A person goes by either.
%   "Ida Berg"  is later "Berg" or "Ida"
goes_by(N, Part) :- name_of_address(N, Part), personal_name(N).

% What may also be a thing goes by neither if that is a well-known name itself.
%   "Xqzt London"  is not "London"
goes_by(N, Part) :- name_of_address(N, Part), not listed_proper_noun(N, Part).
