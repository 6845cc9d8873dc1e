% Brennan, Friedman and Pollard (1987): of the readings of a whole utterance, take the
% one with the most coherent transition.

#include "search/bfp_readings.lp".
