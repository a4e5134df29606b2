"""Asks the CPU which builds of the extensions it can run."""

cdef extern from *:
    """
    #if !defined(CPLA_X86_BUILDS) || !(defined(__x86_64__) || defined(_M_X64))
    static void cpla_cpuid(unsigned leaf, unsigned *out) { out[0] = out[1] = out[2] = out[3] = 0; }
    static unsigned cpla_xcr0(void) { return 0; }
    #elif defined(_MSC_VER)
    #include <intrin.h>
    static void cpla_cpuid(unsigned leaf, unsigned *out) { __cpuidex((int *)out, (int)leaf, 0); }
    static unsigned cpla_xcr0(void) { return (unsigned)_xgetbv(0); }
    #else
    #include <cpuid.h>
    static void cpla_cpuid(unsigned leaf, unsigned *out) { __cpuid_count(leaf, 0, out[0], out[1], out[2], out[3]); }
    static unsigned cpla_xcr0(void) {
        unsigned low;
        __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
        return low;
    }
    #endif
    """
    void cpuid "cpla_cpuid"(unsigned leaf, unsigned* registers)
    unsigned xcr0 "cpla_xcr0"()

cdef enum:
    EAX, EBX, ECX, EDX

# Where CPUID reports each feature: its leaf, its register, and its bit.
cdef dict FEATURES = {
    (1, ECX): {
        "sse3": 0, "ssse3": 9, "fma": 12, "sse4_1": 19, "sse4_2": 20, "movbe": 22, "popcnt": 23, "xsave": 26,
        "osxsave": 27, "avx": 28, "f16c": 29,
    },
    (7, EBX): {
        "bmi1": 3, "avx2": 5, "bmi2": 8, "avx512f": 16, "avx512dq": 17, "avx512cd": 28, "avx512bw": 30, "avx512vl": 31,
    },
    (7, ECX): {"avx512vnni": 11},
    (0x80000001, ECX): {"lzcnt": 5},
}
# The bits of XCR0 by which the operating system promises to save the wide registers.
cdef dict SAVED_REGISTERS = {"ymm": 0x06, "zmm": 0xE0}

# All that any compiler may use under the flags in setup.py. MSVC's /arch allows more than its name says.
cdef set AVX2_NEEDS = {*FEATURES[1, ECX], "avx2", "bmi1", "bmi2", "lzcnt", "ymm"}
cdef set AVX512_NEEDS = {*AVX2_NEEDS, "avx512f", "avx512dq", "avx512cd", "avx512bw", "avx512vl", "avx512vnni", "zmm"}


def features():
    """The instruction sets and registers that this machine offers, of those that the extensions can use."""
    cdef unsigned[4] registers
    found = set()
    for (leaf, register), bits in FEATURES.items():
        cpuid(leaf & 0x80000000, registers)  # the first leaf of a range tells its last
        if leaf <= registers[<int>EAX]:
            cpuid(leaf, registers)
            found.update([name for name, bit in bits.items() if registers[register] >> bit & 1])
    if "osxsave" in found:  # without it, reading XCR0 kills the process
        found.update([name for name, mask in SAVED_REGISTERS.items() if xcr0() & mask == mask])
    return found


def runnable_paths(set offered):
    """The builds that a machine with these features can run, slowest first."""
    return ("baseline", "avx2", "avx512")[:1 + (AVX2_NEEDS <= offered) + (AVX512_NEEDS <= offered)]
