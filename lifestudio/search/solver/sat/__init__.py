"""What runs in a child process: stating a problem as clauses, and racing solvers on them."""
