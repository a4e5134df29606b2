"""Builds every .pyx file under cpla/. The extensions are one source, compiled once for each CPU path."""

import os
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

# The hot loops rely on `inline` functions being inlined, which compilers otherwise take as a hint.
# Contracting a * b + c into one instruction would change the bits of a score, so it is off everywhere.
# cpla/_core/cpu.pyx must check for every instruction that a path's flags allow.
FLAGS = {
    "unix": {
        "all": [
            "-O3",
            "-g0",
            "-falign-functions=64",  # so that an edit to one function does not change the speed of another
            "-ffp-contract=off",
            "-fno-math-errno",
            "-fno-trapping-math",
            "-DCYTHON_INLINE=__attribute__((always_inline))inline",
        ],
        "avx2": ["-mavx2", "-mfma"],
        "avx512": ["-mavx512f", "-mavx512dq", "-mavx512bw", "-mavx512vl", "-mavx512vnni", "-mfma"],
    },
    "msvc": {
        "all": ["/O2", "/fp:precise", "/FItools/no-contraction.h", "/DCYTHON_INLINE=__forceinline"],
        "avx2": ["/arch:AVX2"],
        "avx512": ["/arch:AVX512"],
    },
}
CHECKED = bool(os.environ.get("CPLA_BOUNDS_CHECKS"))
FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
STABLE_ABI = not FREE_THREADED

DEPENDENCIES = ["numpy>=1.26", "scipy>=1.16", "tqdm>=4.66", "python-calamine>=0.12"]
if not FREE_THREADED:  # Polars has no wheel for it, and no marker in pyproject.toml can say so
    DEPENDENCIES.append("polars>=1.30")


def architectures():
    """The processors to build for. On macOS one file may hold code for two."""
    platform = sysconfig.get_platform()
    if platform.startswith("macosx") and os.environ.get("ARCHFLAGS"):
        return set(os.environ["ARCHFLAGS"].split()) - {"-arch"}
    name = platform.rpartition("-")[2]
    return {"universal2": {"x86_64", "arm64"}, "amd64": {"x86_64"}}.get(name, {name})


HAS_X86 = "x86_64" in architectures()


def compiler_flags(compiler, module):
    flags = FLAGS["msvc" if compiler == "msvc" else "unix"]
    vector_flags = flags.get(module.rpartition(".")[2], [])
    if len(architectures()) > 1:  # only the Intel half may see them
        vector_flags = [word for flag in vector_flags for word in ("-Xarch_x86_64", flag)]
    return flags["all"] + vector_flags


class BuildKernels(build_ext):
    def finalize_options(self):
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def build_extension(self, extension):
        extension.extra_compile_args = compiler_flags(self.compiler.compiler_type, extension.name)
        super().build_extension(extension)


extensions = [
    Extension(
        ".".join(source.with_suffix("").parts),
        [source.as_posix()],
        include_dirs=[source.parent.as_posix(), "."],
        # Cython itself follows .pxd and .pxi files, but not a header that another includes.
        depends=["setup.py", *(header.as_posix() for header in sorted(Path("cpla").rglob("*.h")))],
        define_macros=[
            *([("Py_LIMITED_API", "0x030B0000")] if STABLE_ABI else []),
            *([("CPLA_X86_BUILDS", "1")] if HAS_X86 else []),
        ],
        py_limited_api=STABLE_ABI,
    )
    for source in sorted(Path("cpla").rglob("*.pyx"))
    if HAS_X86 or source.stem not in ("avx2", "avx512")
]

setup(
    install_requires=DEPENDENCIES,
    packages=[
        *find_packages(include=["cpla", "cpla.*"]),
        "cpla.gui",
        *(f"cpla.gui.{name}" for name in find_packages("gui")),
    ],
    package_dir={"cpla": "cpla", "cpla.gui": "gui"},
    # Every other file ships, so that a new kind of data cannot be left out unnoticed.
    package_data={"cpla": ["**/*"], "cpla.gui": ["**/*"]},
    exclude_package_data={"": ["*.pyx", "*.pxd", "*.pxi", "*.h", "*.c", "*.so", "*.pyd", "*.pyc"]},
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
            "freethreading_compatible": True,
        },
    ),
    cmdclass={"build_ext": BuildKernels},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if STABLE_ABI else {},
)
