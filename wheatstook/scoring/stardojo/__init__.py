"""Tasks in the format of the StarDojo benchmark, played on its saves."""
