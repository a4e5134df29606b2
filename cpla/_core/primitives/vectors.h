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
#define ADD_PAIRS(half) _mm256_add_epi32(sums.half, _mm256_madd_epi16(a.half, b.half))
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
#define VECTOR_BYTES 16
typedef struct { double at[4]; } Quad;
typedef struct { double at[8]; } Doubles;
typedef struct { float at[16]; } Floats;
#define EACH(Type, count, value) { Type out; for (int k = 0; k < count; k++) out.at[k] = value; return out; }
#define BITS(count, test) { \
    uint64_t out = 0; int any = 0; \
    for (int k = 0; k < count; k++) any |= test; \
    if (any) for (int k = 0; k < count; k++) out |= (uint64_t)(test) << k; \
    return out; }
PRIMITIVE Quad quad_load(const double *from) EACH(Quad, 4, from[k])
PRIMITIVE Quad quad_load_floats(const float *from) EACH(Quad, 4, from[k])
PRIMITIVE Quad quad_add(Quad a, Quad b) EACH(Quad, 4, a.at[k] + b.at[k])
PRIMITIVE Quad quad_subtract(Quad a, Quad b) EACH(Quad, 4, a.at[k] - b.at[k])
PRIMITIVE Quad quad_multiply(Quad a, Quad b) EACH(Quad, 4, a.at[k] * b.at[k])
PRIMITIVE double quad_total(Quad a) { return (a.at[0] + a.at[2]) + (a.at[1] + a.at[3]); }
PRIMITIVE Quad doubles_halve(Doubles a) EACH(Quad, 4, a.at[k] + a.at[k + 4])
PRIMITIVE Doubles doubles_load_floats(const float *from) EACH(Doubles, 8, from[k])
PRIMITIVE Doubles doubles_fill(double x) EACH(Doubles, 8, x)
PRIMITIVE Doubles doubles_load(const double *from) EACH(Doubles, 8, from[k])
PRIMITIVE Doubles doubles_load_first(const double *from, int count) EACH(Doubles, 8, k < count ? from[k] : 0)
PRIMITIVE void doubles_store(double *to, Doubles a) { for (int k = 0; k < 8; k++) to[k] = a.at[k]; }
PRIMITIVE Doubles doubles_load_first_floats(const float *from, int count) EACH(Doubles, 8, k < count ? from[k] : 0)
PRIMITIVE void doubles_store_rounded(int16_t *to, Doubles a) {
    uint64_t bits[8];
    for (int k = 0; k < 8; k++) a.at[k] += 6755399441055744.0;  /* 1.5 * 2^52 leaves a whole number in the low bits */
    memcpy(bits, a.at, sizeof bits);
    for (int k = 0; k < 8; k++) to[k] = (int16_t)bits[k];
}
PRIMITIVE Doubles doubles_add(Doubles a, Doubles b) EACH(Doubles, 8, a.at[k] + b.at[k])
PRIMITIVE Doubles doubles_subtract(Doubles a, Doubles b) EACH(Doubles, 8, a.at[k] - b.at[k])
PRIMITIVE Doubles doubles_multiply(Doubles a, Doubles b) EACH(Doubles, 8, a.at[k] * b.at[k])
PRIMITIVE Doubles doubles_multiply_subtract(Doubles a, Doubles b, Doubles c)
    EACH(Doubles, 8, a.at[k] * b.at[k] - c.at[k])
PRIMITIVE Doubles doubles_max(Doubles a, Doubles b) EACH(Doubles, 8, a.at[k] > b.at[k] ? a.at[k] : b.at[k])
PRIMITIVE double doubles_largest(Doubles a) {
    for (int k = 1; k < 8; k++) a.at[0] = a.at[0] > a.at[k] ? a.at[0] : a.at[k];
    return a.at[0];
}
PRIMITIVE uint64_t doubles_at_most(Doubles a, Doubles b) BITS(8, a.at[k] <= b.at[k])
PRIMITIVE Floats floats_fill(float x) EACH(Floats, 16, x)
PRIMITIVE Floats floats_load(const float *from) EACH(Floats, 16, from[k])
PRIMITIVE void floats_store(float *to, Floats a) { for (int k = 0; k < 16; k++) to[k] = a.at[k]; }
PRIMITIVE Floats floats_add(Floats a, Floats b) EACH(Floats, 16, a.at[k] + b.at[k])
PRIMITIVE Floats floats_max(Floats a, Floats b) EACH(Floats, 16, a.at[k] > b.at[k] ? a.at[k] : b.at[k])
PRIMITIVE Floats floats_if_equal(Floats a, Floats b, Floats then, Floats other)
    EACH(Floats, 16, a.at[k] == b.at[k] ? then.at[k] : other.at[k])
PRIMITIVE Floats floats_subtract(Floats a, Floats b) EACH(Floats, 16, a.at[k] - b.at[k])
PRIMITIVE void floats_store_doubles(float *to, Doubles a) { for (int k = 0; k < 8; k++) to[k] = (float)a.at[k]; }
PRIMITIVE Floats floats_estimate(Floats a, Floats b, Floats c) EACH(Floats, 16, a.at[k] * b.at[k] + c.at[k])
PRIMITIVE uint64_t floats_at_most(Floats a, Floats b) BITS(16, a.at[k] <= b.at[k])
typedef struct { int32_t at[16]; } Ints;
PRIMITIVE Ints ints_fill(int32_t x) EACH(Ints, 16, x)
PRIMITIVE Ints ints_load(const void *from) { Ints out; memcpy(out.at, from, sizeof out); return out; }
PRIMITIVE Ints ints_load_bytes(const int8_t *from) {
    int16_t wide[32];
    for (int k = 0; k < 32; k++) wide[k] = from[k];
    return ints_load(wide);
}
PRIMITIVE void ints_store(void *to, Ints a) { memcpy(to, a.at, sizeof a); }
PRIMITIVE Ints ints_add(Ints a, Ints b) EACH(Ints, 16, a.at[k] + b.at[k])
PRIMITIVE void ints_store_high(int16_t *to, Ints a) { for (int k = 0; k < 16; k++) to[k] = (int16_t)(a.at[k] >> 16); }
PRIMITIVE Ints ints_add_pairs(Ints sums, Ints a, Ints b) EACH(Ints, 16,
    sums.at[k] + (int16_t)a.at[k] * (int16_t)b.at[k] + (int16_t)(a.at[k] >> 16) * (int16_t)(b.at[k] >> 16))
PRIMITIVE Ints ints_add_if_below(Ints sums, Ints a, Ints b, Ints amounts)
    EACH(Ints, 16, sums.at[k] + (a.at[k] < b.at[k] ? amounts.at[k] : 0))
PRIMITIVE int32_t ints_total(Ints a) { for (int k = 1; k < 16; k++) a.at[0] += a.at[k]; return a.at[0]; }
PRIMITIVE uint64_t ints_below(Ints a, Ints b) BITS(16, a.at[k] < b.at[k])
#endif

#if defined(__GNUC__) || defined(__clang__)
#define prefetch(address) __builtin_prefetch(address)
#define prefetch_once(address) __builtin_prefetch(address, 0, 0)
#define count_bits __builtin_popcountll
#define lowest_bit(bits) ((int64_t)(unsigned)__builtin_ctzll(bits))
#else
#include <intrin.h>
#define prefetch(address) ((void)(address))
#define prefetch_once prefetch
PRIMITIVE int count_bits(uint64_t bits) { int count = 0; for (; bits; bits &= bits - 1) count++; return count; }
PRIMITIVE int lowest_bit(uint64_t bits) { unsigned long place; _BitScanForward64(&place, bits); return (int)place; }
#endif
#endif
