"""SQLite: migrations, matches, presets, the family and settings; export and import."""
