% The nouns for a thing that may still be "they".

% Each is a place, and the people who work there.
premises("bakery"; "cafe"; "clinic"; "depot"; "factory"; "garage"; "hospital"; "hotel"; "library"; "museum"; "office";
         "pharmacy"; "restaurant"; "shop"; "store"; "supermarket").
