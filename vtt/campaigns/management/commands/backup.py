from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from vtt.campaigns.backup.saving import save_site
from vtt.maps.errors import FileError


class Command(BaseCommand):
    help = "Saves the whole site to a file. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.is_dir() or not file.parent.is_dir():
            raise CommandError(f"Cannot write {file}: name a file in a folder that exists.")
        try:
            save_site(file)
        except FileError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Saved the site to {file}. It holds the site's secrets: keep it safe.")
