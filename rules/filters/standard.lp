% The filters that every built-in algorithm applies.

#include "filters/agreement.lp".
#include "filters/binding.lp".
#include "filters/cataphora.lp".
#include "filters/left_out.lp".
#include "filters/non_referring.lp".
