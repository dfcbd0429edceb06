"""What the platform's own screens and pages show. Each module serves the template of its name."""
