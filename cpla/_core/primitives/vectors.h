/* The few vector operations that compilers will not reliably make from a loop, for each CPU path.
   vectors.pxd says what they mean. Only those that both multiply and add may round differently from path to path. */
#ifndef CPLA_VECTORS_H
#define CPLA_VECTORS_H
#define PRIMITIVE static CYTHON_INLINE

#if defined(__AVX2__)
#include <immintrin.h>
typedef __m256d Quad;
#define quad_load _mm256_loadu_pd
#define quad_load_floats(from) _mm256_cvtps_pd(_mm_loadu_ps(from))
#define quad_add _mm256_add_pd
#define quad_subtract _mm256_sub_pd
#define quad_multiply _mm256_mul_pd
PRIMITIVE double quad_total(Quad a) {
    __m128d two = _mm_add_pd(_mm256_castpd256_pd128(a), _mm256_extractf128_pd(a, 1));
    return _mm_cvtsd_f64(_mm_add_sd(two, _mm_unpackhi_pd(two, two)));
}
#endif

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
typedef __m512d Doubles;
typedef __m512 Floats;
#define doubles_fill _mm512_set1_pd
#define doubles_load _mm512_loadu_pd
#define doubles_load_first(from, count) _mm512_maskz_loadu_pd((__mmask8)((1u << (count)) - 1), from)
#define doubles_load_floats(from) _mm512_cvtps_pd(_mm256_loadu_ps(from))
#define doubles_load_first_floats(from, count) \
    _mm512_cvtps_pd(_mm256_maskz_loadu_ps((__mmask8)((1u << (count)) - 1), from))
#define doubles_store _mm512_storeu_pd
#define doubles_store_rounded(to, a) _mm_storeu_si128((__m128i *)(to), _mm256_cvtepi32_epi16(_mm512_cvtpd_epi32(a)))
#define doubles_add _mm512_add_pd
#define doubles_subtract _mm512_sub_pd
#define doubles_multiply _mm512_mul_pd
#define doubles_multiply_subtract _mm512_fmsub_pd
#define doubles_max _mm512_max_pd
#define doubles_largest _mm512_reduce_max_pd
PRIMITIVE Quad doubles_halve(Doubles a) { return quad_add(_mm512_castpd512_pd256(a), _mm512_extractf64x4_pd(a, 1)); }
#define doubles_at_most(a, b) ((uint64_t)_mm512_cmp_pd_mask(a, b, _CMP_LE_OQ))
#define floats_fill _mm512_set1_ps
#define floats_load _mm512_loadu_ps
#define floats_store _mm512_storeu_ps
#define floats_add _mm512_add_ps
#define floats_subtract _mm512_sub_ps
#define floats_store_doubles(to, a) _mm256_storeu_ps(to, _mm512_cvtpd_ps(a))
#define floats_max _mm512_max_ps
#define floats_if_equal(a, b, then, other) _mm512_mask_mov_ps(other, _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ), then)
#define floats_estimate _mm512_fmadd_ps
#define floats_at_most(a, b) ((uint64_t)_mm512_cmp_ps_mask(a, b, _CMP_LE_OQ))
typedef __m512i Ints;
#define ints_fill _mm512_set1_epi32
#define ints_load(from) _mm512_loadu_si512(from)
#define ints_load_bytes(from) _mm512_cvtepi8_epi16(_mm256_loadu_si256((const __m256i *)(from)))
#define ints_store(to, a) _mm512_storeu_si512(to, a)
#define ints_add _mm512_add_epi32
#define ints_store_high(to, a) _mm256_storeu_si256((__m256i *)(to), _mm512_cvtepi32_epi16(_mm512_srai_epi32(a, 16)))
#if defined(__GNUC__) && !defined(__clang__)  /* GCC's own intrinsic copies every sum twice in each turn of a loop */
PRIMITIVE Ints ints_add_pairs(Ints sums, Ints a, Ints b) {
    __asm__("vpdpwssd %2, %1, %0" : "+v"(sums) : "v"(a), "v"(b));
    return sums;
}
#else
#define ints_add_pairs _mm512_dpwssd_epi32
#endif
#define ints_add_if_below(sums, a, b, amounts) _mm512_mask_add_epi32(sums, _mm512_cmplt_epi32_mask(a, b), sums, amounts)
#define ints_total _mm512_reduce_add_epi32
#define ints_below(a, b) ((uint64_t)_mm512_cmplt_epi32_mask(a, b))

#elif defined(__AVX2__)
#define VECTOR_BYTES 32
typedef struct { __m256d low, high; } Doubles;
typedef struct { __m256 low, high; } Floats;
#define HALVES(Type, low, high) { Type out = {low, high}; return out; }
#define PAIRWISE(Type, name, op) PRIMITIVE Type name(Type a, Type b) HALVES(Type, op(a.low, b.low), op(a.high, b.high))
#define FIRST(count, a) _mm256_cmpgt_epi64(_mm256_set1_epi64x(count), _mm256_setr_epi64x(a, a + 1, a + 2, a + 3))
PRIMITIVE Doubles doubles_fill(double x) HALVES(Doubles, _mm256_set1_pd(x), _mm256_set1_pd(x))
PRIMITIVE Doubles doubles_load(const double *from) HALVES(Doubles, _mm256_loadu_pd(from), _mm256_loadu_pd(from + 4))
PRIMITIVE Doubles doubles_load_first(const double *from, int count)
    HALVES(Doubles, _mm256_maskload_pd(from, FIRST(count, 0)), _mm256_maskload_pd(from + 4, FIRST(count, 4)))
PRIMITIVE void doubles_store(double *to, Doubles a) { _mm256_storeu_pd(to, a.low); _mm256_storeu_pd(to + 4, a.high); }
PRIMITIVE Doubles doubles_load_floats(const float *from)
    HALVES(Doubles, quad_load_floats(from), quad_load_floats(from + 4))
#define FIRST_FLOATS(a) _mm256_cvtps_pd( \
    _mm_maskload_ps(from + a, _mm_cmpgt_epi32(_mm_set1_epi32(count), _mm_setr_epi32(a, a + 1, a + 2, a + 3))))
PRIMITIVE Doubles doubles_load_first_floats(const float *from, int count)
    HALVES(Doubles, FIRST_FLOATS(0), FIRST_FLOATS(4))
PRIMITIVE void doubles_store_rounded(int16_t *to, Doubles a) {
    _mm_storeu_si128((__m128i *)to, _mm_packs_epi32(_mm256_cvtpd_epi32(a.low), _mm256_cvtpd_epi32(a.high)));
}
PRIMITIVE Quad doubles_halve(Doubles a) { return quad_add(a.low, a.high); }
PAIRWISE(Doubles, doubles_add, _mm256_add_pd)
PAIRWISE(Doubles, doubles_subtract, _mm256_sub_pd)
PAIRWISE(Doubles, doubles_multiply, _mm256_mul_pd)
PRIMITIVE Doubles doubles_multiply_subtract(Doubles a, Doubles b, Doubles c)
    HALVES(Doubles, _mm256_fmsub_pd(a.low, b.low, c.low), _mm256_fmsub_pd(a.high, b.high, c.high))
PAIRWISE(Doubles, doubles_max, _mm256_max_pd)
PRIMITIVE double doubles_largest(Doubles a) {
    __m256d four = _mm256_max_pd(a.low, a.high);
    __m128d two = _mm_max_pd(_mm256_castpd256_pd128(four), _mm256_extractf128_pd(four, 1));
    return _mm_cvtsd_f64(_mm_max_sd(two, _mm_unpackhi_pd(two, two)));
}
PRIMITIVE uint64_t doubles_at_most(Doubles a, Doubles b) {
    return (unsigned)(_mm256_movemask_pd(_mm256_cmp_pd(a.low, b.low, _CMP_LE_OQ))
        | _mm256_movemask_pd(_mm256_cmp_pd(a.high, b.high, _CMP_LE_OQ)) << 4);
}
PRIMITIVE Floats floats_fill(float x) HALVES(Floats, _mm256_set1_ps(x), _mm256_set1_ps(x))
PRIMITIVE Floats floats_load(const float *from) HALVES(Floats, _mm256_loadu_ps(from), _mm256_loadu_ps(from + 8))
PRIMITIVE void floats_store(float *to, Floats a) { _mm256_storeu_ps(to, a.low); _mm256_storeu_ps(to + 8, a.high); }
PAIRWISE(Floats, floats_add, _mm256_add_ps)
PAIRWISE(Floats, floats_max, _mm256_max_ps)
#define IF_EQUAL(half) _mm256_blendv_ps(other.half, then.half, _mm256_cmp_ps(a.half, b.half, _CMP_EQ_OQ))
PRIMITIVE Floats floats_if_equal(Floats a, Floats b, Floats then, Floats other)
    HALVES(Floats, IF_EQUAL(low), IF_EQUAL(high))
PAIRWISE(Floats, floats_subtract, _mm256_sub_ps)
PRIMITIVE void floats_store_doubles(float *to, Doubles a) {
    _mm256_storeu_ps(to, _mm256_set_m128(_mm256_cvtpd_ps(a.high), _mm256_cvtpd_ps(a.low)));
}
PRIMITIVE Floats floats_estimate(Floats a, Floats b, Floats c)
    HALVES(Floats, _mm256_fmadd_ps(a.low, b.low, c.low), _mm256_fmadd_ps(a.high, b.high, c.high))
PRIMITIVE uint64_t floats_at_most(Floats a, Floats b) {
    return (unsigned)(_mm256_movemask_ps(_mm256_cmp_ps(a.low, b.low, _CMP_LE_OQ))
        | _mm256_movemask_ps(_mm256_cmp_ps(a.high, b.high, _CMP_LE_OQ)) << 8);
}
typedef struct { __m256i low, high; } Ints;
#define ADD_PAIRS(half) add_in_place(sums.half, _mm256_madd_epi16(a.half, b.half))
#if defined(__GNUC__) && !defined(__clang__)  /* as above; here the copies would push a sum out of the registers */
PRIMITIVE __m256i add_in_place(__m256i sums, __m256i a) {
    __asm__("vpaddd %1, %0, %0" : "+x"(sums) : "x"(a));
    return sums;
}
#else
#define add_in_place _mm256_add_epi32
#endif
#define BELOW(half) _mm256_cmpgt_epi32(b.half, a.half)
#define ADD_IF_BELOW(half) _mm256_add_epi32(sums.half, _mm256_and_si256(BELOW(half), amounts.half))
PRIMITIVE Ints ints_fill(int32_t x) HALVES(Ints, _mm256_set1_epi32(x), _mm256_set1_epi32(x))
PRIMITIVE Ints ints_load(const void *from)
    HALVES(Ints, _mm256_loadu_si256((const __m256i *)from), _mm256_loadu_si256((const __m256i *)from + 1))
#define WIDENED(from) _mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)(from)))
PRIMITIVE Ints ints_load_bytes(const int8_t *from) HALVES(Ints, WIDENED(from), WIDENED(from + 16))
PRIMITIVE void ints_store(void *to, Ints a) {
    _mm256_storeu_si256((__m256i *)to, a.low);
    _mm256_storeu_si256((__m256i *)to + 1, a.high);
}
PAIRWISE(Ints, ints_add, _mm256_add_epi32)
PRIMITIVE void ints_store_high(int16_t *to, Ints a) {
    __m256i both = _mm256_packs_epi32(_mm256_srai_epi32(a.low, 16), _mm256_srai_epi32(a.high, 16));
    _mm256_storeu_si256((__m256i *)to, _mm256_permute4x64_epi64(both, 0xD8));
}
PRIMITIVE Ints ints_add_pairs(Ints sums, Ints a, Ints b) HALVES(Ints, ADD_PAIRS(low), ADD_PAIRS(high))
PRIMITIVE Ints ints_add_if_below(Ints sums, Ints a, Ints b, Ints amounts)
    HALVES(Ints, ADD_IF_BELOW(low), ADD_IF_BELOW(high))
PRIMITIVE int32_t ints_total(Ints a) {
    __m256i eight = _mm256_add_epi32(a.low, a.high);
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    four = _mm_hadd_epi32(four, four);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(four, four));
}
PRIMITIVE uint64_t ints_below(Ints a, Ints b) {
    return (unsigned)(_mm256_movemask_ps(_mm256_castsi256_ps(BELOW(low)))
        | _mm256_movemask_ps(_mm256_castsi256_ps(BELOW(high))) << 8);
}

#else
/* Each vector is several parts. A part is 16 bytes with SSE2 or NEON, and otherwise one number. */
#define VECTOR_BYTES 16
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__aarch64__))
typedef double DoublePart __attribute__((vector_size(16)));
typedef float FloatPart __attribute__((vector_size(16)));
typedef int32_t IntPart __attribute__((vector_size(16)));
#define CHOOSE(Part, test, a, b) (Part)(((IntPart)(test) & (IntPart)(a)) | (~(IntPart)(test) & (IntPart)(b)))
#define DOUBLE_PART(lane) ((DoublePart){lane(2 * k), lane(2 * k + 1)})
#if defined(__SSE2__)
#include <emmintrin.h>
#define PAIR_PRODUCTS(a, b) (IntPart)_mm_madd_epi16((__m128i)(a), (__m128i)(b))
#define PART_BITS(test) _mm_movemask_ps((__m128)(test))
#else
#include <arm_neon.h>
#define PAIR_PRODUCTS(a, b) (IntPart)vpaddq_s32( \
    vmull_s16(vget_low_s16((int16x8_t)(a)), vget_low_s16((int16x8_t)(b))), \
    vmull_high_s16((int16x8_t)(a), (int16x8_t)(b)))
#define PART_BITS(test) vaddvq_s32((int32x4_t)((IntPart)(test) & (IntPart){1, 2, 4, 8}))
#endif
#else
typedef double DoublePart;
typedef float FloatPart;
typedef int32_t IntPart;
#define CHOOSE(Part, test, a, b) ((test) ? (a) : (b))
#define DOUBLE_PART(lane) lane(k)
#define PAIR_PRODUCTS(a, b) ((int16_t)(a) * (int16_t)(b) + (int16_t)((a) >> 16) * (int16_t)((b) >> 16))
#define PART_BITS(test) (test)
#endif
typedef struct { DoublePart part[32 / sizeof(DoublePart)]; } Quad;
typedef struct { DoublePart part[64 / sizeof(DoublePart)]; } Doubles;
typedef struct { FloatPart part[64 / sizeof(FloatPart)]; } Floats;
typedef struct { IntPart part[64 / sizeof(IntPart)]; } Ints;
#define FOR_PARTS(vector) for (int k = 0; k < (int)(sizeof vector / sizeof vector.part[0]); k++)
#define EACH(Type, value) { Type out; FOR_PARTS(out) out.part[k] = value; return out; }
#define COPY(vector, to, from) FOR_PARTS(vector) memcpy( \
    (char *)(to) + k * sizeof vector.part[0], (const char *)(from) + k * sizeof vector.part[0], sizeof vector.part[0]);
#define LOAD(Type, from) { Type out; COPY(out, out.part, from) return out; }
#define FROM(lane) (double)from[lane]
#define FIRST_FROM(lane) ((lane) < count ? FROM(lane) : 0)
#define LANES(Lane, count, vector) Lane lanes[count]; COPY(vector, lanes, vector.part)
#define BITS(test) \
    { uint64_t out = 0; FOR_PARTS(a) out |= (uint64_t)PART_BITS(test) << (k * sizeof a.part[0] / 4); return out; }
#define A a.part[k]
#define B b.part[k]
PRIMITIVE Quad quad_load(const double *from) LOAD(Quad, from)
PRIMITIVE Quad quad_load_floats(const float *from) EACH(Quad, DOUBLE_PART(FROM))
PRIMITIVE Quad quad_add(Quad a, Quad b) EACH(Quad, A + B)
PRIMITIVE Quad quad_subtract(Quad a, Quad b) EACH(Quad, A - B)
PRIMITIVE Quad quad_multiply(Quad a, Quad b) EACH(Quad, A * B)
PRIMITIVE double quad_total(Quad a) { LANES(double, 4, a) return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]); }
PRIMITIVE Doubles doubles_fill(double x) EACH(Doubles, x - (DoublePart){0})
PRIMITIVE Doubles doubles_load(const double *from) LOAD(Doubles, from)
PRIMITIVE Doubles doubles_load_floats(const float *from) EACH(Doubles, DOUBLE_PART(FROM))
PRIMITIVE Doubles doubles_load_first(const double *from, int count) EACH(Doubles, DOUBLE_PART(FIRST_FROM))
PRIMITIVE Doubles doubles_load_first_floats(const float *from, int count) EACH(Doubles, DOUBLE_PART(FIRST_FROM))
PRIMITIVE void doubles_store(double *to, Doubles a) { COPY(a, to, a.part) }
PRIMITIVE Doubles doubles_add(Doubles a, Doubles b) EACH(Doubles, A + B)
PRIMITIVE Doubles doubles_subtract(Doubles a, Doubles b) EACH(Doubles, A - B)
PRIMITIVE Doubles doubles_multiply(Doubles a, Doubles b) EACH(Doubles, A * B)
PRIMITIVE Doubles doubles_multiply_subtract(Doubles a, Doubles b, Doubles c) EACH(Doubles, A * B - c.part[k])
PRIMITIVE Doubles doubles_max(Doubles a, Doubles b) EACH(Doubles, CHOOSE(DoublePart, A > B, A, B))
PRIMITIVE Quad doubles_halve(Doubles a) EACH(Quad, A + a.part[k + 32 / sizeof A])
PRIMITIVE void doubles_store_rounded(int16_t *to, Doubles a) {
    a = doubles_add(a, doubles_fill(6755399441055744.0));  /* 1.5 * 2^52 leaves a whole number in the low bits */
    LANES(uint64_t, 8, a)
    for (int k = 0; k < 8; k++) to[k] = (int16_t)lanes[k];
}
PRIMITIVE double doubles_largest(Doubles a) {
    LANES(double, 8, a)
    for (int k = 1; k < 8; k++) lanes[0] = lanes[0] > lanes[k] ? lanes[0] : lanes[k];
    return lanes[0];
}
PRIMITIVE uint64_t doubles_at_most(Doubles a, Doubles b) {
    double left[8], right[8];
    uint64_t out = 0;
    doubles_store(left, a), doubles_store(right, b);
    for (int k = 0; k < 8; k++) out |= (uint64_t)(left[k] <= right[k]) << k;
    return out;
}
PRIMITIVE Floats floats_fill(float x) EACH(Floats, x - (FloatPart){0})
PRIMITIVE Floats floats_load(const float *from) LOAD(Floats, from)
PRIMITIVE void floats_store(float *to, Floats a) { COPY(a, to, a.part) }
PRIMITIVE void floats_store_doubles(float *to, Doubles a) {
    LANES(double, 8, a)
    for (int k = 0; k < 8; k++) to[k] = (float)lanes[k];
}
PRIMITIVE Floats floats_add(Floats a, Floats b) EACH(Floats, A + B)
PRIMITIVE Floats floats_subtract(Floats a, Floats b) EACH(Floats, A - B)
PRIMITIVE Floats floats_estimate(Floats a, Floats b, Floats c) EACH(Floats, A * B + c.part[k])
PRIMITIVE Floats floats_max(Floats a, Floats b) EACH(Floats, CHOOSE(FloatPart, A > B, A, B))
PRIMITIVE Floats floats_if_equal(Floats a, Floats b, Floats then, Floats other)
    EACH(Floats, CHOOSE(FloatPart, A == B, then.part[k], other.part[k]))
PRIMITIVE uint64_t floats_at_most(Floats a, Floats b) BITS(A <= B)
PRIMITIVE Ints ints_fill(int32_t x) EACH(Ints, x - (IntPart){0})
PRIMITIVE Ints ints_load(const void *from) LOAD(Ints, from)
PRIMITIVE Ints ints_load_bytes(const int8_t *from) {
    int16_t wide[32];
    for (int k = 0; k < 32; k++) wide[k] = from[k];
    return ints_load(wide);
}
PRIMITIVE void ints_store(void *to, Ints a) { COPY(a, to, a.part) }
PRIMITIVE void ints_store_high(int16_t *to, Ints a) {
    LANES(int32_t, 16, a)
    for (int k = 0; k < 16; k++) to[k] = (int16_t)(lanes[k] >> 16);
}
PRIMITIVE Ints ints_add(Ints a, Ints b) EACH(Ints, A + B)
PRIMITIVE Ints ints_add_pairs(Ints sums, Ints a, Ints b) EACH(Ints, sums.part[k] + PAIR_PRODUCTS(A, B))
PRIMITIVE Ints ints_add_if_below(Ints sums, Ints a, Ints b, Ints amounts)
    EACH(Ints, sums.part[k] + CHOOSE(IntPart, A < B, amounts.part[k], (IntPart){0}))
PRIMITIVE int32_t ints_total(Ints a) {
    for (int k = 1; k < (int)(sizeof a / sizeof A); k++) a.part[0] += A;
    LANES(int32_t, 16, a)
    for (int k = 1; k < (int)(sizeof A / 4); k++) lanes[0] += lanes[k];
    return lanes[0];
}
PRIMITIVE uint64_t ints_below(Ints a, Ints b) BITS(A < B)
#undef A
#undef B
#endif

#if defined(__GNUC__) || defined(__clang__)
#define prefetch(address) __builtin_prefetch(address)
#define count_bits __builtin_popcountll
#define lowest_bit(bits) ((int64_t)(unsigned)__builtin_ctzll(bits))
#else
#include <intrin.h>
#define prefetch(address) ((void)(address))
PRIMITIVE int count_bits(uint64_t bits) { int count = 0; for (; bits; bits &= bits - 1) count++; return count; }
PRIMITIVE int lowest_bit(uint64_t bits) { unsigned long place; _BitScanForward64(&place, bits); return (int)place; }
#endif
#endif
