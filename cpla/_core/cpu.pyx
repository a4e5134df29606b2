"""Asks the CPU which vector instructions it runs."""

cdef extern from *:
    """
    /* 0: baseline, 1: AVX2, 2: AVX-512 F, DQ, BW and VL. XCR0 says whether the system saves those registers. */
    #if !defined(CPLA_X86_BUILDS)
    static int vector_level(void) { return 0; }
    #else
    #if defined(_MSC_VER)
    #include <intrin.h>
    #define read_cpuid(leaf, r) __cpuidex((int *)r, leaf, 0)
    #define read_xcr0(out) out = (unsigned)_xgetbv(0)
    #else
    #include <cpuid.h>
    #define read_cpuid(leaf, r) __cpuid_count(leaf, 0, r[0], r[1], r[2], r[3])
    #define read_xcr0(out) __asm__ volatile("xgetbv" : "=a"(out) : "c"(0) : "edx")
    #endif
    static int vector_level(void) {
        unsigned top[4], basic[4], more[4], saved;
        read_cpuid(0, top);
        read_cpuid(1, basic);
        if (top[0] < 7 || (basic[2] & 0x18000000u) != 0x18000000u) return 0;
        read_cpuid(7, more);
        read_xcr0(saved);
        if ((saved & 0x06u) != 0x06u || !(more[1] & 0x20u)) return 0;
        return (saved & 0xE0u) == 0xE0u && (more[1] & 0xC0030000u) == 0xC0030000u ? 2 : 1;
    }
    #endif
    """
    int vector_level()


def runnable_paths():
    return ("baseline", "avx2", "avx512")[:vector_level() + 1]
