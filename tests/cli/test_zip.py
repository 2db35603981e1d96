"""The zip directory, as Python's zipfile writes it in all its ways, and with damaged records."""

import io
import itertools
import json
import re
import struct
import zipfile
from unittest import mock

import torch
from hypothesis import given
from hypothesis import strategies as st

from support.judge import assert_same, converted, save, tare
from support.makers import saved

STATE = {"a.weight": torch.arange(12.0).view(3, 4), "a.bias": torch.ones(3)}


class Pipe(io.BytesIO):
    """zipfile cannot go back in it, and so puts sizes and CRCs after the data."""

    def seek(self, *_):
        raise OSError


@given(
    st.sampled_from([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED]),
    st.sampled_from([io.BytesIO, Pipe]),
    st.sampled_from([0, 40, 300, zipfile.ZIP64_LIMIT]),
    st.lists(st.text("ab", max_size=400), min_size=3, max_size=3),
    st.randoms(),
)
def test_any_sound_archive_opens(method, stream_type, zip64_from, texts, random):
    extra, entry_comment, comment = (text.encode() for text in texts)
    source, stream = zipfile.ZipFile(io.BytesIO(saved(STATE))), stream_type()
    with mock.patch("zipfile.ZIP64_LIMIT", zip64_from), zipfile.ZipFile(stream, "w") as archive:
        archive.comment = comment
        for name in random.sample(source.namelist(), len(source.namelist())):
            entry = zipfile.ZipInfo(name)
            entry.extra, entry.comment = struct.pack("<HH", 0xCAFE, len(extra)) + extra, entry_comment
            archive.writestr(entry, source.read(name), method)
    assert_same(converted(save(stream.getvalue())), STATE)


def test_what_passes_the_check_loads_in_pytorch():
    """With any one bit of its records turned. `prune` relies on this before it deletes the older checkpoints."""
    sound = saved(STATE)
    records = {found.start() + at for found in re.finditer(b"PK[\1\3\5\6]", sound) for at in range(56)}
    for at, bit in itertools.product(records & set(range(len(sound))), range(8)):
        save(sound[:at] + bytes([sound[at] ^ 1 << bit]) + sound[at + 1 :], f"all/{at}-{bit}.pth")
    files = json.loads(tare("check", "all", "--json", status=1).stdout)["files"]
    passed = [file["path"] for file in files if file["status"] == "ok"]
    assert len(passed) > 1000  # dates, versions and padding
    for path in passed:
        assert_same(torch.load(path), STATE)
