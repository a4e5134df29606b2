# Whether a row counts as wrong, given its y·score.

from libc.stdint cimport uint8_t


cdef struct Rule:
    # A row is wrong if its y·score is below `margin`. If the two are equal, `on_tie` decides: its first entry is for a
    # negative row, and its second for a positive one.
    double margin
    uint8_t on_tie[2]


cdef inline Rule training_rule(str tie, double margin):
    """Which rows still need an update. Under "coin" a tie does, although a toss may put the update off."""
    cdef Rule rule
    rule.margin = margin
    rule.on_tie[0] = margin > 0 or tie != "negative"
    rule.on_tie[1] = margin > 0 or tie != "positive"
    return rule


cdef inline Rule prediction_rule(str tie):
    return training_rule("positive" if tie == "positive" else "negative", 0)


cdef inline bint is_wrong(const Rule* rule, double signed_score, uint8_t positive) noexcept nogil:
    return (signed_score < rule.margin) | ((signed_score == rule.margin) & rule.on_tie[positive])
