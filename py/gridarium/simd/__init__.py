"""Turns a Python function of `& | ^ ~` into a WebAssembly SIMD kernel, and runs it."""
