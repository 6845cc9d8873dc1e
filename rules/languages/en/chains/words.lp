% The words that the first pass asks about.

% By lemma. A quotation is attributed to their subject.
of_saying("add"; "admit"; "agree"; "announce"; "answer"; "argue"; "ask"; "begin"; "call"; "claim"; "comment";
          "complain"; "continue"; "cry"; "declare"; "demand"; "exclaim"; "explain"; "insist"; "laugh"; "murmur";
          "mutter"; "note"; "observe"; "promise"; "recall"; "remark"; "repeat"; "reply"; "respond"; "say"; "scream";
          "shout"; "sigh"; "snap"; "state"; "suggest"; "tell"; "think"; "tweet"; "warn"; "whisper"; "wonder";
          "write"; "yell").

% The one third-person pronoun that the first pass asks about, since it may stand for a clause.
clause_pronoun("it").

% By lemma, with the role that "it" has beside them when it stands for an event or for what was said.
said_of_events(subject, ("happen"; "anger"; "annoy"; "shock"; "surprise"; "upset"; "worry")).
said_of_events(object, ("admit"; "deny"; "doubt"; "regret")).

% "A second dog" is not the first.
of_contrast("another"; "second"; "third"; "different"; "further"; "additional").

% By lemma. With "the", they often stand for a name of this category.
stands_for_name(("agency"; "airline"; "bank"; "carmaker"; "charity"; "company"; "corporation"; "firm"; "insurer";
                 "lender"; "manufacturer"; "organisation"; "organization"; "retailer"; "startup"), group).
stands_for_name(("city"; "country"; "nation"; "province"; "town"; "village"), location).
stands_for_name(("actor"; "actress"; "artist"; "author"; "boy"; "girl"; "king"; "lady"; "man"; "minister"; "player";
                 "poet"; "president"; "queen"; "senator"; "singer"; "woman"; "writer"), person).

% The forms of the copula that say what one thing is: "The plan was to row".
form_of_be("is"; "was"; "'s"; "’s").

% The phrase after them may be another word for one before.
of_glossing(Word) :- of_calling(Word).
of_glossing(Word) :- of_capacity(Word).
of_glossing("("; ":"; "become"; "became"; "becomes").
of_calling("called"; "named").

% "Ida served as pilot."
of_capacity("as").

% "You know" need not be said of the hearer.
filler_verb("know"; "see").

negation("not"; "n't"; "n’t"; "never"; "no").

word_for_name("name").

% A married woman and an unmarried one are two people.
other_titles(("mrs"; "mrs."), "miss";  "miss", ("mrs"; "mrs.")).
