% The words of Lappin and Leass's pleonastic patterns.

% "It is easy for us to row."  with their negations, comparatives and superlatives
modal_adjective("advisable"; "certain"; "convenient"; "desirable"; "difficult"; "easy"; "economical"; "good";
                "important"; "legal"; "likely"; "necessary"; "possible"; "sufficient"; "useful").
modal_adjective("inadvisable"; "uncertain"; "inconvenient"; "undesirable"; "uneconomical"; "unimportant";
                "illegal"; "unlikely"; "unnecessary"; "impossible"; "insufficient"; "useless").
modal_adjective("easier"; "easiest"; "better"; "best"; "likelier"; "likeliest").

% "It is believed that we are lost."   "It seems that we are lost."
takes_that("anticipated"; "assumed"; "believed"; "expected"; "known"; "recommended"; "thought").
takes_that("seem"; "seems"; "seemed"; "appear"; "appears"; "appeared";
           "mean"; "means"; "meant"; "follow"; "follows"; "followed").

% "We find it useful to row."
makes_or_finds("make"; "makes"; "made"; "making"; "find"; "finds"; "found"; "finding").
