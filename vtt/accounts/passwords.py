"""How passwords are hashed."""

from django.contrib.auth.hashers import Argon2PasswordHasher


class Hasher(Argon2PasswordHasher):
    """OWASP's Argon2id settings. Django's own take 100 MB for each sign-in under way."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
