"""The middle layer, which every toy shares. docs/internals/architecture.md explains its terms."""
