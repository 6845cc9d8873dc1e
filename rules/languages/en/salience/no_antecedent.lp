% The words that tell whether "it" has an antecedent.

% Of the time or the weather: "It was dark".
ambient("chilly"; "cloudy"; "cold"; "dark"; "foggy"; "freezing"; "gloomy"; "hot"; "humid"; "rainy"; "stormy";
        "sunny"; "warm"; "windy"; "early"; "late"; "a.m."; "p.m."; "o'clock"; "noon"; "midnight"; "morning";
        "evening"; "night"; "time"; "turn"; "spring"; "summer"; "autumn"; "winter").

% Their subject may be the object of the infinitive after them: "It is easy to use".
of_ease("easy"; "easier"; "simple"; "hard"; "harder"; "difficult"; "tough"; "cheap"; "expensive"; "comfortable").

% "It is hard to say" is of no noun phrase.
of_opinion("believe"; "imagine"; "know"; "say"; "tell").
