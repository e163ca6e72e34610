"""What, besides our own code, decides the machine code. This module does not import numba."""

import os
import sys
from functools import cache

_SETTINGS = "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX", "NUMBA_BOUNDSCHECK", "NUMBA_OPT"


@cache
def toolchain() -> tuple:
    """The compiler, its settings, and the processor: a home folder may be shared by many machines."""
    from importlib.metadata import version

    import llvmlite.binding as llvm

    processor = llvm.get_process_triple(), llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    versions = sys.implementation.cache_tag, llvm.llvm_version_info, version("numba"), version("numpy")
    return processor, versions, [os.environ.get(name) for name in _SETTINGS]
