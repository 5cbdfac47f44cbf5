"""Turns Python into WebAssembly and runs it: bitwise functions by tracing, loops by compiling."""
