// The instructions that extensions add, and those that only kernels have.
