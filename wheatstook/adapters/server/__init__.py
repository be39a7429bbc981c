"""What every transport shares: listening, guarding, coding and calling."""
