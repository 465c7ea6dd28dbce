"""Pictures to upload, and the calls that send and fetch them."""

import uuid
from io import BytesIO

from PIL import Image


def photo(size=(60, 40), form="JPEG", mode="RGB", colour="red", **saving):
    Image.new(mode, size, colour).save(file := BytesIO(), form, **saving)
    return file.getvalue()


def post(person, content=None, **placing):
    return person.server.http.post(
        f"{person.path}/pictures",
        params={"id": uuid.uuid4().hex} | placing,
        content=photo() if content is None else content,
        headers=person.headers,
    )


def upload(person, content=None, **placing):
    response = post(person, content, **placing)
    assert response.status_code == 200, response.text
    return response.json()["version"]


def fetch(person, number):
    return person.server.http.get(f"/t/{person.id}/pictures/{number}", headers=person.headers)
