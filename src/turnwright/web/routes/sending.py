"""The files of a request: its whole body, a zip, or the parts of a form."""

from typing import Annotated

from fastapi import Depends, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from turnwright.language.files.parcels import MOST_FILES, Parcel, is_zip, unzipped
from turnwright.web.errors import Denied

Name = Annotated[str, Query(max_length=255, description="Only for its ending, and for messages.")]
FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
FILES = {
    "requestBody": {
        "required": True,
        "description": "One file, a zip, or a form whose `files` are named by their paths.",
        "content": {"application/octet-stream": {}, "multipart/form-data": {}},
    }
}


async def _body(request: Request) -> bytes:
    return await request.body()


async def _parcel(request: Request, name: Name) -> tuple[str, Parcel]:
    if request.headers.get("content-type", "").startswith("multipart/form-data"):
        async with request.form(max_files=MOST_FILES) as form:
            parts = [part for part in form.getlist("files") if isinstance(part, UploadFile)]
            files = {part.filename or name: await part.read() for part in parts}
        folder, slash, _ = next(iter(files), "").partition("/")
        title = folder if slash else f"{name} and {len(files) - 1} more"
        parcel = Parcel.of(files)
    elif is_zip(content := await request.body(), name):
        title, parcel = name, await run_in_threadpool(unzipped, content, name)
    else:
        title, parcel = name, Parcel.of({name: content})
    if not parcel.files:
        raise Denied(400, "syntax", "No file was sent.")
    return next(iter(parcel.files)) if len(parcel.files) == 1 else title, parcel


Content = Annotated[bytes, Depends(_body)]
Files = Annotated[tuple[str, Parcel], Depends(_parcel)]
