"""Builds the kernels: one source, compiled once for each CPU path."""

import os
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

# The hot loops rely on `inline` functions being inlined, which compilers otherwise take as a hint.
# Fused multiply-add would change the bits of a score, so contraction is off everywhere.
FLAGS = {
    "unix": {
        "all": [
            "-O3",
            "-g0",
            "-ffp-contract=off",
            "-fno-math-errno",
            "-fno-trapping-math",
            "-DCYTHON_INLINE=__attribute__((always_inline))inline",
        ],
        "avx2": ["-mavx2"],
        "avx512": ["-mavx512f", "-mavx512dq", "-mavx512bw", "-mavx512vl"],
    },
    "msvc": {
        "all": ["/O2", "/fp:precise", "/DCYTHON_INLINE=__forceinline"],
        "avx2": ["/arch:AVX2"],
        "avx512": ["/arch:AVX512"],
    },
}
TARGET = os.environ.get("ARCHFLAGS") or sysconfig.get_platform()
IS_X86 = TARGET.endswith(("x86_64", "amd64")) and "arm64" not in TARGET
CHECKED = bool(os.environ.get("CPLA_BOUNDS_CHECKS"))


class BuildKernels(build_ext):
    def finalize_options(self):
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def build_extension(self, extension):
        flags = FLAGS["msvc" if self.compiler.compiler_type == "msvc" else "unix"]
        extension.extra_compile_args = flags["all"] + flags.get(extension.name.rpartition(".")[2], [])
        super().build_extension(extension)


extensions = [
    Extension(
        ".".join(source.with_suffix("").parts),
        [source.as_posix()],
        define_macros=[("Py_LIMITED_API", "0x030B0000"), *([("CPLA_X86_BUILDS", "1")] if IS_X86 else [])],
        py_limited_api=True,
    )
    for source in sorted(Path("cpla").rglob("*.pyx"))
    if IS_X86 or source.stem not in ("avx2", "avx512")
]

setup(
    packages=[
        *find_packages(include=["cpla", "cpla.*"]),
        "cpla.gui",
        *(f"cpla.gui.{name}" for name in find_packages("gui")),
    ],
    package_dir={"cpla": "cpla", "cpla.gui": "gui"},
    package_data={"": ["py.typed", "*.pyi"]},
    include_package_data=False,
    ext_modules=cythonize(
        extensions,
        build_dir="build/checked" if CHECKED else "build/cython",
        compiler_directives={
            "language_level": 3,
            "boundscheck": CHECKED,
            "initializedcheck": CHECKED,
            "wraparound": False,
            "cdivision": True,
            "auto_pickle": False,
        },
    ),
    cmdclass={"build_ext": BuildKernels},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
