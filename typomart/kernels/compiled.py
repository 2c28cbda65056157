"""Compile a loop with numba once, and afterwards run its machine code without numba.

numba's own cache takes half a second to import and load, ten times what aligning two New
Testaments does. The code here is kept in the user's cache, so the package may be read-only.
"""

import ctypes
import hashlib
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FunctionType
from typing import Any

import llvmlite.binding as llvm
import numpy as np
from platformdirs import user_cache_path

_ENTRY = "kernel"
_LOCK = threading.Lock()


class Kernel:
    """A function of contiguous arrays that neither allocates nor returns. It releases the GIL."""

    def __init__(self, function: Callable[..., None]) -> None:
        self.function = function
        self._loaded: dict[str, tuple[llvm.ExecutionEngine, Callable[..., int]]] = {}

    def __call__(self, *arrays: np.ndarray) -> None:
        if not all(array.flags.c_contiguous for array in arrays):
            raise ValueError(f"{self.function.__name__} takes contiguous arrays")
        # numba's calling convention: where to put a result and an error, then each array's fields.
        outcome = np.zeros(2, np.intp)
        words = [outcome.ctypes.data, outcome[1:].ctypes.data]
        for a in arrays:
            words += [0, 0, a.size, a.itemsize, a.ctypes.data, *a.shape, *a.strides]
        types = repr([(array.dtype.str, array.ndim) for array in arrays])
        with _LOCK:
            if types not in self._loaded:
                self._loaded[types] = self._load(arrays, types, len(words))
        self._loaded[types][1](*words)

    def _load(
        self, arrays: tuple[np.ndarray, ...], types: str, n_words: int
    ) -> tuple[llvm.ExecutionEngine, Callable[..., int]]:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        cpu, features = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
        target = llvm.Target.from_triple(llvm.get_process_triple())
        machine = target.create_target_machine(cpu, features, opt=3, jit=True)

        sources = [
            Path(file).read_bytes() for file in (__file__, self.function.__code__.co_filename)
        ]
        key = repr([*sources, types, target.triple, cpu, features, llvm.llvm_version_info])
        name = f"{self.function.__name__}-{hashlib.sha256(key.encode()).hexdigest()[:32]}.o"
        file = user_cache_path("typomart") / "kernels" / name
        try:
            code = file.read_bytes()
        except OSError:
            code = machine.emit_object(_compile(self.function, arrays, n_words))
            with suppress(OSError):  # with nowhere to write, each run compiles
                _save(code, file)

        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
        engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        prototype = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_ssize_t] * n_words)
        return engine, prototype(engine.get_function_address(_ENTRY))


def _compile(function: Any, arrays: tuple[np.ndarray, ...], n_words: int) -> llvm.ModuleRef:
    import numba

    # Without reference counts, exceptions and wrappers, the code calls nothing of numba's.
    options = {"error_model": "numpy", "boundscheck": False, "_nrt": False}
    names = {
        name: numba.njit(value, inline="always") if isinstance(value, FunctionType) else value
        for name, value in function.__globals__.items()
    }
    signature = tuple(numba.types.Array(numba.from_dtype(a.dtype), a.ndim, "C") for a in arrays)
    compiled = numba.njit(signature, no_cpython_wrapper=True, no_cfunc_wrapper=True, **options)(
        FunctionType(function.__code__, names)
    )
    module = llvm.parse_assembly(compiled.inspect_llvm(signature))
    entry = module.get_function(compiled.overloads[signature].fndesc.mangled_name)
    if len(list(entry.arguments)) != n_words:
        raise RuntimeError(f"numba {numba.__version__} passes arrays in an unknown way")
    entry.name = _ENTRY
    return module


def _save(code: bytes, file: Path) -> None:
    # Another process must never load half a file.
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}")
    with draft.open("wb") as stream:
        stream.write(code)
        stream.flush()
        os.fsync(stream)
    draft.replace(file)
