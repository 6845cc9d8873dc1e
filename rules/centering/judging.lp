% For any rule that judges a reading by its centers.

#include "centering/centers.lp".
