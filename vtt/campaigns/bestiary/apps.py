from django.apps import AppConfig


class BestiaryConfig(AppConfig):
    name = "vtt.campaigns.bestiary"
