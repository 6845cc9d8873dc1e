% Large numbers count for less and less: each step of the scale is about half as much again.
steps(N, N) :- N = 0..3.
steps(4..5, 4;  6..8, 5;  9..12, 6;  13..18, 7;  19..27, 8;  28..41, 9;  42..62, 10;  63, 11).
