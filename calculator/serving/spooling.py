"""Holds an uploaded file where nothing of it can outlast the process."""

from tempfile import SpooledTemporaryFile
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler

from calculator.serving.uploads import IN_MEMORY_BYTES, refusing_full_disk


class NamelessUploadHandler(FileUploadHandler):
    """Spools to a file with no name. Django's own has one, and stays if the process is killed."""

    def new_file(self, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        super().new_file(*args, **kwargs)
        self.file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115 (the request closes it)

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        with refusing_full_disk():
            try:
                self.file.write(raw_data)
                self.file.flush()
            except OSError:
                # The request closes only the files that arrived whole.
                self.file.close()
                raise

    def file_complete(self, file_size: int) -> "UploadedFile[bytes]":
        self.file.seek(0)
        return UploadedFile(self.file, self.file_name, self.content_type, file_size)
