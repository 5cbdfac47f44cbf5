"""The census's compiled part, which runs and examines many soups without leaving WebAssembly."""
