% The filters that every built-in algorithm applies.

#include "filters/agreement.lp".
#include "filters/binding.lp".
#include "filters/cataphora.lp".
#include "filters/non_referring.lp".
