from django.contrib.staticfiles import apps


class StaticFilesConfig(apps.StaticFilesConfig):
    """Leaves out the htmx builds that are not used: compressing them takes seconds."""

    default = False
    ignore_patterns = ["htmx-4*", "htmax*", "ext", "htmx-2.js", ".*", "*~"]  # noqa: RUF012
