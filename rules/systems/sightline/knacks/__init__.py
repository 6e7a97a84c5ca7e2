"""Knacks: what a creature has without using it. Sheets and the rulebook call them traits."""
