% LRC with the phrases before the first subject moved behind the main clause, both
% while the utterance is processed and in its finished Cf.
%   "In his letter, Tom thanked us."  his finds Tom before the previous utterance

#include "algorithms/lrc.lp".

#const prepended_phrases = last. [override]
