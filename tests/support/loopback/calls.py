"""One HTTP request from the bot, read and classified."""

import json
import re
from dataclasses import dataclass

_KINDS = {
    ("POST", "interactions"): "callback",
    ("POST", "webhooks"): "followup",
    ("PATCH", "webhooks"): "token-edit",
    ("DELETE", "webhooks"): "token-delete",
    ("POST", "channels"): "send",
    ("PATCH", "channels"): "edit",
    ("DELETE", "channels"): "delete",
    ("POST", "users"): "open-dm",
}
_FILE_NAME = re.compile(rb'filename="(.*?)"')


@dataclass(slots=True)
class Call:
    kind: str
    method: str
    path: str
    body: object
    uploads: list
    size: int  # of the body, in bytes
    exempt: bool  # from the global limit, as whatever uses an interaction's token is
    channel_id: int | None  # if the path names one
    token: str | None  # the interaction's, after its first response


async def read(request):
    path, raw = "/" + request.match_info["path"], await request.read()
    _, root, *rest = path.split("/")
    body, uploads = None, []
    # By hand, since aiohttp's readers would cost more than the rest of the request.
    if boundary := request.headers.get("Content-Type", "").partition("boundary=")[2].strip('"'):
        for part in raw.split(f"\r\n--{boundary}".encode())[:-1]:
            head, _, data = part.partition(b"\r\n\r\n")
            if name := _FILE_NAME.search(head):
                uploads.append((name[1].decode(), data))
            else:
                body = json.loads(data)
    elif raw:
        body = json.loads(raw)
    kind = _KINDS.get((request.method, root), "other")
    channel_id = int(rest[0]) if root == "channels" else None
    exempt = root in ("interactions", "webhooks")
    token = rest[1] if root == "webhooks" else None
    return Call(kind, request.method, path, body, uploads, len(raw), exempt, channel_id, token)
