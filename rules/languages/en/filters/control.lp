% The verbs that say who an infinitive's understood subject is.

% Their object: "Tom asked Ben to go".
directs("advised"; "asked"; "asks"; "convinced"; "encouraged"; "forced";
        "ordered"; "persuaded"; "taught"; "tells"; "told"; "urged").

% Their subject, even if they have an object: "Tom promised Ben to go".
verb_of_promising("promised").

% Someone who is not mentioned: "Ida said to go".
verb_of_instructing("said"; "says").
