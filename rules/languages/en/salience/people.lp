% The words that tell people from things.

% By lemma. No place or product is their subject.
done_by_people("admit"; "answer"; "ask"; "believe"; "cry"; "feel"; "forget"; "hear"; "hope"; "know"; "laugh"; "like";
               "love"; "nod"; "realise"; "realize"; "remember"; "reply"; "shout"; "sigh"; "smile"; "tell"; "think";
               "whisper"; "wonder").

% They may mean a company, though not as their usual sense.
business_noun("affiliate"; "arm"; "brand"; "branch"; "chain"; "division"; "insurer"; "lender"; "maker";
              "manufacturer"; "retailer"; "startup"; "subsidiary"; "unit"; "venture").

% The name after them is the hearer's.
greeting_word("hi"; "hello"; "hey"; "dear"; "thanks"; "sorry"; "bye"; "cheers"; "congratulations").
