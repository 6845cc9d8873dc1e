% The words after which "it" does not refer.

% "It is important to trim the wick." "Easy" and "hard" are left out: "It is easy to read" may be of a book.
advice("advisable"; "best"; "better"; "common"; "crucial"; "desirable"; "essential"; "illegal"; "important";
       "legal"; "necessary"; "possible"; "reasonable"; "unnecessary"; "vital"; "wise").

% "It is clear that we are lost."
judgement(Adjective) :- advice(Adjective).
judgement("apparent"; "certain"; "clear"; "doubtful"; "evident"; "good"; "impossible"; "interesting"; "likely";
          "obvious"; "probable"; "strange"; "surprising"; "true"; "unclear"; "unlikely").

% "It seems that we are lost."
reporting("appear"; "appears"; "appeared"; "seem"; "seems"; "seemed"; "happens"; "happened"; "follows";
          "turns"; "turned"; "assumed"; "believed"; "estimated"; "expected"; "hoped"; "known"; "recommended").

% "It rained."
weather("rain"; "rains"; "rained"; "raining"; "snow"; "snows"; "snowed"; "snowing"; "drizzled"; "drizzling").
