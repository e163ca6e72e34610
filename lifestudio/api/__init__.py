"""The public functions and their results, which `lifestudio` hands out. docs/python.md is their manual.

Each checks its arguments, calls the layers below, and returns plain values. Like the command, they speak English.
"""
