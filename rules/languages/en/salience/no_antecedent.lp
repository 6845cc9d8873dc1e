% The words that tell whether "it" has an antecedent.

% Of the time or the weather: "It was dark".
ambient("chilly"; "cloudy"; "cold"; "dark"; "foggy"; "freezing"; "gloomy"; "hot"; "humid"; "rainy"; "stormy";
        "sunny"; "warm"; "windy"; "early"; "late"; "a.m."; "p.m."; "o'clock"; "noon"; "midnight"; "morning";
        "evening"; "night"; "time"; "turn"; "spring"; "summer"; "autumn"; "winter").

% Their subject may be the object of the infinitive after them: "It is easy to use".
of_ease("easy"; "easier"; "simple"; "hard"; "harder"; "difficult"; "tough"; "cheap"; "expensive"; "comfortable").

% "It is hard to say" is of no noun phrase.
of_opinion("believe"; "imagine"; "know"; "say"; "tell").

% By lemma, with the use that "it" has beside them.
of_events(subject, ("depend"; "happen"; "matter"; "occur")).
of_events(object, ("admit"; "appreciate"; "believe"; "damn"; "deny"; "doubt"; "mean"; "mention"; "regret")).
of_duration("take").

% They say where something is.
locating("above"; "at"; "behind"; "below"; "beside"; "between"; "in"; "inside"; "near"; "on"; "opposite"; "under").
