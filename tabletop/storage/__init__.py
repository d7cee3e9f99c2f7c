"""What is kept in the user folder. docs/stored-files.md gives each format."""
