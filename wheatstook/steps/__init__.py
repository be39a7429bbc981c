"""What a job can `yield from`."""
