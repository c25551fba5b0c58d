"""The routes that take a file: `check` and `poker/histories`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, cast

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from pydantic import BaseModel

from calculator.checker.export import FORMATS
from calculator.checker.options import PARAMS, read_options
from calculator.checker.shapes import CheckShape
from calculator.checker.table import MAX_UNPACKED
from calculator.checker.uploads import MAX_ROWS, export
from calculator.poker.review.shapes import HistoryShape, history_json
from calculator.poker.review.sources import MAX_HANDS, WHAT_IS_READ, example_history
from calculator.portuguese.numbers import integer
from calculator.questions.params import Param
from calculator.questions.problems import Code
from calculator.questions.reader import Reader
from calculator.questions.spelling import API
from calculator.serving.refusals import UPLOADS_A_MINUTE
from calculator.serving.uploads import (
    DEADLINE_SECONDS,
    FILE,
    MAX_UPLOAD,
    check_size,
    file_job,
    format_option,
    require_one_file,
)

_FORMAT = format_option("json", "csv", "jsonl")
_NOT_KEPT = {"Cache-Control": "no-store"}


@dataclass(frozen=True)
class Upload:
    """A POST route under `/api/v1/`, which takes a multipart file and `options`."""

    path: str
    summary: str
    description: str
    shape: type[BaseModel]
    #: The text of a file that works.
    example: str
    #: Reads the options, calls the reader's `check`, and answers for the file.
    answer: Callable[[Reader, list[IO[bytes]]], HttpResponseBase]
    options: tuple[Param, ...] = ()
    #: What it can reply in beside JSON.
    other_types: tuple[str, ...] = ()

    def view(self, request: HttpRequest) -> HttpResponseBase:
        # The options come from the body and from the URL, so that none is ignored.
        names = (*request.GET, *request.POST, *request.FILES)
        texts = {name: request.GET.getlist(name) + request.POST.getlist(name) for name in names}
        reader, files = Reader(texts, API), request.FILES.getlist(FILE.name)
        reader.allow_only((FILE, *self.options))
        for param in self.options:
            if param.name in request.FILES:
                reader.refuse(
                    param, Code.INVALID_OPTION, f"{param.name} é um texto, e não um arquivo."
                )
        require_one_file(reader, len(files))
        return self.answer(reader, cast(list[IO[bytes]], files))


def _check(reader: Reader, files: list[IO[bytes]]) -> HttpResponseBase:
    options, format_name = read_options(reader), reader.option(_FORMAT)
    reader.check()
    body = export(files[0], options, format_name)
    return FileResponse(body, content_type=FORMATS[format_name].content_type, headers=_NOT_KEPT)


def _histories(reader: Reader, files: list[IO[bytes]]) -> HttpResponseBase:
    reader.check()
    check_size(len(data := files[0].read()))
    body = file_job(history_json, data)
    return HttpResponse(body, "application/json", headers=_NOT_KEPT)


UPLOADS = (
    Upload(
        "check",
        "Conferir um arquivo de mãos",
        "Confere cada linha de um arquivo de mãos (texto, CSV, TSV ou xlsx), enviado com as "
        "opções em um corpo "
        "multipart/form-data. O arquivo não fica guardado. Uma linha inválida não "
        "impede as outras: a resposta tem status 200, e a linha traz errors. "
        f"Um arquivo de mais de {MAX_UPLOAD // 2**20} MB recebe 413. Recebe 422 o que passa de "
        f"{integer(MAX_ROWS)} linhas (too_many_rows) ou de {MAX_UNPACKED // 2**20} MB "
        "descompactado (unpacked_too_large), o que tem texto ou erros demais nas cartas "
        "(too_much_text), o que não dá para ler (empty_file, not_a_table, "
        "wrong_encoding, hand_history, damaged_workbook) e o que pede uma escolha "
        "(ambiguous_column, ambiguous_total, ambiguous_sheet). "
        f"Acima de {UPLOADS_A_MINUTE} envios por minuto (rate_limited), ou com o servidor ocupado "
        "com outros arquivos (busy), a resposta é 429, com Retry-After. "
        f"Se a conferência passa de {DEADLINE_SECONDS} segundos (timed_out) ou falta espaço em "
        "disco (disk_full), a resposta é 503.",
        CheckShape,
        "cartas;total\nAS KD;21\n10H 6S 9C;24\n",
        _check,
        (*PARAMS, _FORMAT),
        tuple(FORMATS[name].content_type.partition(";")[0] for name in ("csv", "jsonl")),
    ),
    Upload(
        "poker/histories",
        "Rever um histórico de mãos",
        "Refaz os potes e os vencedores de cada mão a partir das apostas e das cartas, e compara "
        f"com o que o site registrou. {WHAT_IS_READ} O arquivo não fica guardado. Uma mão com "
        "problema não impede as outras: a resposta tem status 200, e a mão traz errors. "
        f"Um arquivo de mais de {MAX_UPLOAD // 2**20} MB recebe 413. Recebe 422 o que passa de "
        f"{integer(MAX_HANDS)} mãos (too_many_hands), o de outro site (unknown_history) e o que "
        "não dá para ler (empty_file, not_a_history, wrong_encoding).",
        HistoryShape,
        example_history().partition("\n\n")[0],
        _histories,
    ),
)
