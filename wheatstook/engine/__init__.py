"""What runs and polices actions."""
