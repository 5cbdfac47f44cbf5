"""Turns Python into WebAssembly and runs it. Begin with `program`."""
