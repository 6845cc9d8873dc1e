% The function words that rules ask about. A language says which its own are, and a rule about one that it lacks never fires.

#include "language/core/function_words.lp".

% Of a pronoun P.
#defined may_be_expletive/1.   % its form is also that of a subject or object that refers to nothing
#defined may_mean_clause/1.    % it may stand for what a clause says
#defined neuter_pronoun/1.     % it is a subject's or an object's form, and stands for one thing and no person

% Of a mention M.
#defined wh_pronoun/1.         % it is a question word or a relative pronoun
#defined relative_pronoun/1.   % it may only open a relative clause
#defined singular_noun/1.      % its head is a common noun in the singular form, whatever it may agree with

% Of a word, in quotes and in lower case.
#defined copula/1.             % by lemma
#defined conjunction_word/1.   % it joins two noun phrases
#defined infinitive_marker/1.
#defined complementizer/1.     % it opens a tensed clause that is a statement
#defined greeting_word/1.      % the name after it is the hearer's
