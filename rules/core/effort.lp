% How much of a long document goes into one program. This changes the speed, and never a link.

% How many times smaller than usual a block is. Rules whose costs depend on earlier links are faster in small blocks.
% One of: a number.
#const block_divisor = 1.

% Copies of an algorithm that version 0.1 or 0.2 made ask about the edge of a block. They are never told of one.
#defined first_in_view/1.  #defined in_block/1.
