from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from vtt.campaigns.backup.restoring import restore_site
from vtt.maps.errors import FileError


class Command(BaseCommand):
    help = "Brings back a site that `backup` saved. The site must be stopped."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="overwrite the site that is there"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            restore_site(file, replace=replace)
        except FileError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Restored the site to {settings.DATA_DIR}.")
