"""Reading the YAML that players edit. docs/cards.md states what is accepted."""
