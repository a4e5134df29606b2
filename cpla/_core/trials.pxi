# Many short walks, one after another, without going back to Python between them.
#
# Uses: walk

def run_trials(
    Walk walk, const uint64_t[::1] seeds, int64_t updates, int64_t visits,
    double[:, :, ::1] weights, int64_t[:, ::1] facts,
):
    """Walk once from each seed, until they have used up these updates or visits. Returns how many reached their end.

    For each, `weights` gets the answer and the last weights, and `facts` the updates, errors, converged and stop.
    """
    cdef Py_ssize_t trial = 0
    cdef bint converged
    with nogil:
        while trial < seeds.shape[0] and visits > 0:
            walk.restart(seeds[trial])
            walk.run(updates, visits)
            if walk.stop == PAUSED:
                break
            converged = walk.is_separated()
            facts[trial, 1] = walk.write_answer(converged, &weights[trial, 0, 0])
            facts[trial, 0], facts[trial, 2], facts[trial, 3] = walk.updates, converged, walk.stop
            memcpy(&weights[trial, 1, 0], &walk.scanner.weights[0], weights.shape[2] * sizeof(double))
            updates -= walk.updates
            visits -= walk.visits + walk.order.n
            trial += 1
    return trial
