"""The upload page. Nothing is kept: each choice, and the export, sends the file again."""

import io
from pathlib import PurePath
from typing import IO, cast

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.utils.cache import patch_cache_control
from django.utils.text import slugify
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from calculator.checker import uploads
from calculator.checker.export import FORMATS
from calculator.checker.listing import ListedRow
from calculator.checker.options import COLUMN, GAME, PARAMS, Options, read_form_options
from calculator.checker.refusals import ChoiceNeededError
from calculator.checker.samples import SAMPLES
from calculator.portuguese.words import printable
from calculator.questions.params import Option
from calculator.questions.problems import RefusedError
from calculator.questions.reader import Reader
from calculator.questions.spelling import PAGE
from calculator.serving.partials import is_partial, render_page_or_partial
from calculator.serving.uploads import (
    FILE,
    MAX_UPLOAD,
    WaitingUpload,
    file_job,
    format_option,
    require_one_file,
)
from calculator.ui.fields import Field

_EXPORT = format_option("csv")
_LONGEST_NAME = 80


# The view changes nothing, so a forged request gains nothing, and no cookie is needed.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def checker(request: HttpRequest) -> HttpResponseBase:
    values = request.POST if request.method == "POST" else request.GET
    # htmx would take the CSV for HTML, and it sends along the last button that was pressed.
    exporting = bool(values.get(_EXPORT.page_name)) and not is_partial(request)
    files = request.FILES.getlist(FILE.page_name)
    slug = values.get("exemplo", "")
    sample = slug if slug in SAMPLES and not files else ""
    reader = _reader(values, sample, exporting=exporting)
    options = read_form_options(reader)
    if exporting:
        reader.option(_EXPORT)
    page: dict[str, object] = {"sample": sample}
    try:
        if request.method == "POST" and not sample:
            require_one_file(reader, len(files))
        reader.check()
        if not sample and not files:
            return _page(request, options, page)
        name = f"exemplo-{sample}.csv" if sample else files[0].name or ""
        page["name"] = printable(name)
        upload = io.BytesIO(SAMPLES[sample][1].encode()) if sample else cast(IO[bytes], files[0])
        if exporting:
            return _download(uploads.export(upload, options, "csv"), name)
        if sample:
            # A sample is a dozen rows, so it need not wait behind uploads.
            report = uploads.check_upload(WaitingUpload(upload), options)
        else:
            report = file_job(uploads.check_upload, WaitingUpload(upload), options)
        page |= {
            "report": report,
            "faulty": [ListedRow(row, options) for row in report.faulty_rows],
            "ok": [ListedRow(row, options) for row in report.ok_rows],
        }
    except RefusedError as refusal:
        return _page(request, options, page, refusal)
    return _page(request, options, page)


def _reader(values: QueryDict, sample: str, *, exporting: bool) -> Reader:
    """Read the form. A download takes the options of the report on screen, whatever came after."""
    given = {GAME.page_name: [sample]} | dict(values.lists())
    given[COLUMN.page_name] = ["+".join(filter(None, values.getlist(COLUMN.page_name)))]
    if exporting and "conferido" in values:
        shown = QueryDict(values.get("conferido", "").removeprefix("?"))
        given |= {param.page_name: shown.getlist(param.page_name) for param in PARAMS}
    return Reader(given, PAGE)


def _download(body: IO[bytes], name: str) -> FileResponse:
    stem = slugify(PurePath(name).stem)[:_LONGEST_NAME] or "maos"
    return FileResponse(
        body,
        as_attachment=True,
        filename=f"{stem}-conferido.csv",
        content_type=FORMATS["csv"].content_type,
        headers={"Cache-Control": "no-store"},
    )


def _page(
    request: HttpRequest,
    options: Options,
    page: dict[str, object],
    refusal: RefusedError | None = None,
) -> HttpResponse:
    context = page | {
        "options": options,
        "fields": {
            each.page_name: Field.of_option(each, value)
            for each, value in options.values.items()
            if isinstance(each, Option)
        },
        "refusal": refusal,
        "question": refusal if isinstance(refusal, ChoiceNeededError) else None,
        "samples": SAMPLES,
        "max_upload": MAX_UPLOAD,
        "max_megabytes": MAX_UPLOAD // 2**20,
        "max_rows": uploads.MAX_ROWS,
    }
    status = refusal.status if refusal else 200
    # htmx swaps in only 200 and 422. After any other status the script reads the whole page.
    partial = "checker/reply.html" if status in (200, 422) else "checker/page.html"
    response = render_page_or_partial(request, "checker/page.html", partial, context, status)
    for name, value in refusal.headers.items() if refusal else ():
        response[name] = value
    if request.method == "POST":
        patch_cache_control(response, no_store=True)
    return response
