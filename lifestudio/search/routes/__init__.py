"""Chains of the library's parts: routes between two signals, and guns. docs/methods.md tells the method."""
