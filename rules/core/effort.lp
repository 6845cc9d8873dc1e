% How much of a long document goes into one program. This changes the speed, and never a link.

% How many times smaller than usual a block is. Rules whose costs depend on earlier links are faster in small blocks.
% One of: a number.
#const block_divisor = 1.
