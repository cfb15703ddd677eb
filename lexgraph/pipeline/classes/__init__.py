"""From valency lexicons to verb classes, rules and suggestions."""
