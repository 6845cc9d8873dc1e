% What a language model says, which any rule may read. The model is loaded only if one does.
%
% Given:  lm_fit(P, M, N)   how well M fits the pronoun, in points; no atom if M is too far off to be read with it
%         lm_none(P, N)     the same for having no antecedent

#defined lm_fit/3.  #defined lm_none/2.
