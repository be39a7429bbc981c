"""One module per subcommand, with `configure(parser)` and `run(arguments)`. Its docstring is its help."""
