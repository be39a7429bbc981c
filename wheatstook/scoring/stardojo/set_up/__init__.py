"""StarDojo's set-up commands. Each function has the name, parameters and defaults of the one that it stands for."""
