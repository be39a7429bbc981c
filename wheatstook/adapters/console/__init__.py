"""The commands of the SMAPI console. Each module here registers its own with `table.command`."""
