"""From YAML files to kinds of card."""
