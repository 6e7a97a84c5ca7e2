from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from vtt.accounts import tokens
from vtt.accounts.models import Account
from vtt.site import addresses


class Command(BaseCommand):
    help = "Prints a link that sets a new password for a GM, by default the owner."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", nargs="?", default="")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *, username: str, port: int, **options: Any) -> None:
        accounts = Account.objects.order_by("date_joined")
        wanted = {"username__iexact": username} if username else {"is_superuser": True}
        account = accounts.filter(**wanted).first()
        if account is None:
            known = ", ".join(accounts.values_list("username", flat=True)[:20]) or "none"
            raise CommandError(f"There is no such account. This site has: {known}.")
        path = reverse("recover", args=[tokens.issue(tokens.Purpose.RECOVERY, account=account)])
        self.stdout.write(
            f"Open this within an hour, while the site runs, to set {account}'s password:\n"
            f"  {addresses.home(port)}{path}"
        )
