"""The WSGI application, for servers other than the one `naipe` starts."""

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from calculator.startup import prepare

if not settings.configured:
    prepare()

application = get_wsgi_application()
