# Vectors of 4 or 8 doubles, 16 floats or 16 integers. vectors.h defines them for each CPU path.

from libc.stdint cimport int8_t, int16_t, int32_t, uint64_t


cdef extern from "vectors.h" nogil:
    const int VECTOR_BYTES  # the size of one of the CPU's own registers

    ctypedef struct Quad:
        pass
    Quad quad_load(const double* source)
    Quad quad_load_floats(const float* source)
    Quad quad_add(Quad a, Quad b)
    Quad quad_subtract(Quad a, Quad b)
    Quad quad_multiply(Quad a, Quad b)
    double quad_total(Quad a)  # (a₀ + a₂) + (a₁ + a₃)

    ctypedef struct Doubles:
        pass
    Doubles doubles_fill(double x)
    Doubles doubles_load(const double* source)
    Doubles doubles_load_first(const double* source, int count)  # the other lanes are 0, and are not read
    Doubles doubles_load_floats(const float* source)
    Doubles doubles_load_first_floats(const float* source, int count)
    void doubles_store(double* target, Doubles a)
    void doubles_store_rounded(int16_t* target, Doubles a)  # a lane that does not fit may become anything
    Doubles doubles_add(Doubles a, Doubles b)
    Doubles doubles_subtract(Doubles a, Doubles b)
    Doubles doubles_multiply(Doubles a, Doubles b)
    Doubles doubles_multiply_subtract(Doubles a, Doubles b, Doubles c)  # a·b − c, rounded once or twice
    Doubles doubles_max(Doubles a, Doubles b)
    Quad doubles_halve(Doubles a)  # the sum of its two halves
    double doubles_largest(Doubles a)
    uint64_t doubles_at_most(Doubles a, Doubles b)  # one bit for each lane

    ctypedef struct Floats:
        pass
    Floats floats_fill(float x)
    Floats floats_load(const float* source)
    void floats_store(float* target, Floats a)
    Floats floats_add(Floats a, Floats b)
    Floats floats_max(Floats a, Floats b)
    Floats floats_if_equal(Floats a, Floats b, Floats then, Floats other)
    Floats floats_subtract(Floats a, Floats b)
    void floats_store_doubles(float* target, Doubles a)  # 8 numbers, each rounded
    Floats floats_estimate(Floats a, Floats b, Floats c)  # a·b + c, rounded once or twice
    uint64_t floats_at_most(Floats a, Floats b)

    ctypedef struct Ints:
        pass
    Ints ints_fill(int32_t x)
    Ints ints_load(const void* source)
    Ints ints_load_bytes(const int8_t* source)  # 32 numbers, each widened to 16 bits
    void ints_store(void* target, Ints a)
    Ints ints_add(Ints a, Ints b)
    void ints_store_high(int16_t* target, Ints a)  # the top 16 bits of each lane
    Ints ints_add_pairs(Ints sums, Ints a, Ints b)  # each lane of a and b is two 16-bit numbers; add their products
    Ints ints_add_if_below(Ints sums, Ints a, Ints b, Ints amounts)
    int32_t ints_total(Ints a)
    uint64_t ints_below(Ints a, Ints b)

    Py_ssize_t lowest_bit(uint64_t bits)
    int count_bits(uint64_t bits)
    void prefetch(const void* address)


cdef inline void fetch_bytes(const void* start, Py_ssize_t size) noexcept nogil:
    """Start to bring this memory into the cache."""
    cdef const char* line = <const char*>start
    while line < <const char*>start + size:
        prefetch(line)
        line += 64
