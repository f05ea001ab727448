"""What users read and bring: one module for each format."""
