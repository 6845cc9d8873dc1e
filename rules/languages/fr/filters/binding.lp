% After a preposition, a strong pronoun may stand for its clause's subject.
%   "Paul a emmené Marie avec lui."   "Marie rentre chez elle."
of_place("à"; "après"; "autour"; "avec"; "chez"; "contre"; "de"; "derrière"; "devant"; "en"; "entre"; "malgré"; "pour";
         "près"; "sous"; "sur"; "vers").
