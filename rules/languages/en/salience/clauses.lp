% In English, "it" may stand for a clause.

#include "salience/clauses.lp".
