"""The live view: one page, and the state that it polls."""
