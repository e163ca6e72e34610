"""Compiling: the decorators of kernels, their cache, vector types, and the stages in which they are got ready."""
