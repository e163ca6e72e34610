"""Speed and memory, each figure beside its target. Run one as `python -m benchmarks.NAME`; see docs/performance.md."""
