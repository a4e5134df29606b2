# All of the compiled training code, in reading order. Each CPU path includes this file.
#
# textbook.pyx is the place to start. The classes here have to be compiled together, once for each path, so they are
# included and not imported. Each file lists the others that it uses, and imports the functions that it takes from
# primitives/.

cimport cython
from libc.math cimport INFINITY, NAN, fabs, fabsf, sqrt, sqrtf
from libc.stdint cimport INT16_MAX, INT32_MAX, INT64_MAX
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcmp, memcpy, memmove, memset

import numpy as np

include "memory.pxi"
include "job.pxi"
include "rows.pxi"
include "row_jobs.pxi"
include "standardizing.pxi"
include "labels.pxi"
include "update.pxi"
include "examples.pxi"
include "order.pxi"
include "scanner.pxi"
include "class_scores.pxi"
include "many_classes.pxi"
include "pocket.pxi"
include "walk.pxi"
include "gram.pxi"
include "dual.pxi"
include "trials.pxi"
include "shortcuts/filter.pxi"
include "shortcuts/packing.pxi"
include "shortcuts/screen.pxi"
include "shortcuts/coarse.pxi"
include "shortcuts/blocks.pxi"
include "shortcuts/class_blocks.pxi"
include "shortcuts/running.pxi"
include "shortcuts/compact.pxi"
include "shortcuts/columns.pxi"
include "shortcuts/hardest.pxi"
include "shortcuts/batch.pxi"
