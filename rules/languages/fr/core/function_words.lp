% The function words of French.

copula("être").
conjunction_word("et"; "ou").
greeting_word("bonjour"; "bonsoir"; "salut"; "cher"; "chère"; "merci").
