"""The rules, phase by phase, as tasks on the table's agenda."""
