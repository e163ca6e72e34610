"""The window, and the only importer of Qt. docs/architecture.md is the map."""
