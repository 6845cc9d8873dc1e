% The words that tell people from things, and what the features about people are worth.

% By lemma. No place or product is their subject.
done_by_people("admit"; "answer"; "ask"; "believe"; "cry"; "feel"; "forget"; "hear"; "hope"; "know"; "laugh"; "like";
               "love"; "nod"; "realise"; "realize"; "remember"; "reply"; "shout"; "sigh"; "smile"; "tell"; "think";
               "whisper"; "wonder").

% They may mean a company, though not as their usual sense.
business_noun("affiliate"; "arm"; "brand"; "branch"; "chain"; "division"; "insurer"; "lender"; "maker";
              "manufacturer"; "retailer"; "startup"; "subsidiary"; "unit"; "venture").

% What being a subject that is called by name is worth, and having one name alone, as chosen on GAP's development set.
#const name_points = 70.
preset_weight((named_subject; one_name), name_points).

% These were chosen on model-labelled sentences.
preset_weight(given_name_as_thing, -400).
preset_weight(changes_nature, -400).
preset_weight(womans_surname, -50).
preset_weight(surer_woman, -400).
preset_weight(brand, -300).
preset_weight(addressed, -400).
