"""The middle layer, which every toy shares. docs/architecture.md explains its terms."""
