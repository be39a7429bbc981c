"""One module per kind of task. Every `Task` subclass in them that has a goal is in the suite."""
