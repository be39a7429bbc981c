"""What is on screen. Each class of menu has one small handler, in a file of its own here."""
