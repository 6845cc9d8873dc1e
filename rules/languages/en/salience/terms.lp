% The kinds of pronoun that the features tell apart.

% Pronouns are of three kinds. "He" and "she" are one, so that no weight can favour either.
kind(P, person) :- form(P, (he; him; his; himself; she; her; hers; herself)).
kind(P, it)     :- form(P, (it; its; itself)).
kind(P, they)   :- form(P, (they; them; their; theirs; themselves; themself)).

% A phrase with one of these may stand alone as an adverb: "This way, it lasts".
adverbial_noun("way"; "time"; "thing"; "place"; "problem"; "truth").
