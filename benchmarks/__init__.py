"""Speed and memory, measured in the sandbox. docs/performance.md has the method."""
