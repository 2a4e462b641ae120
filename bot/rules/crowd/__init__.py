"""The crowd format: any number of individuals, on one open card after another."""
