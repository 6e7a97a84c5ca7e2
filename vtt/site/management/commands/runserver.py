"""Django's own development server has no websockets, so this is daphne's."""

from daphne.management.commands.runserver import Command

__all__ = ["Command"]
