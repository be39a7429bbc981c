"""The only package that touches .NET: readers that return model data, and small verbs."""
