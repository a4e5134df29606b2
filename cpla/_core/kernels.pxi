# The whole kernel source, in reading order. Each CPU path includes this file.

cimport cython
from cpython.buffer cimport PyBUF_SIMPLE, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport INFINITY, fabs, fabsf, sqrt, sqrtf
from libc.stdint cimport INT16_MAX, INT32_MAX, INT64_MAX
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcmp, memcpy, memmove, memset

import numpy as np

from cpla._core.threads import spread

include "memory.pxi"
include "job.pxi"
include "rows.pxi"
include "row_jobs.pxi"
include "labels.pxi"
include "order.pxi"
include "scanner.pxi"
include "pocket.pxi"
include "walk.pxi"
include "gram.pxi"
include "dual.pxi"
include "trials.pxi"
include "shortcuts/filter.pxi"
include "shortcuts/packing.pxi"
include "shortcuts/screen.pxi"
include "shortcuts/coarse.pxi"
include "shortcuts/running.pxi"
include "shortcuts/columns.pxi"
include "shortcuts/batch.pxi"
