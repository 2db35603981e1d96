"""The manual page, the completions and the file types, judged by the programs that read them."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
import safetensors.torch
import torch

from support.judge import ROOT, save, tare

MADE = ROOT / "build/packaging"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="is about the Linux packages")


def output_of(*command, **environment):
    if not shutil.which(command[0]) and not os.environ.get("CI"):
        pytest.skip(f"{command[0]} is not installed; .ci/run lists the packages")
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    return result.stdout


def flags_by_command():
    commands = re.findall(r"(?m)^  ([a-z-]+)  ", tare("--help").stdout)
    assert "convert" in commands
    return {name: re.findall(r"(?m)^  (?:-\w+, )?(--[\w-]+)", tare(name, "--help").stdout) for name in commands}


def bash_offers(*words):
    script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _tare tare "${@: -1}" "${@: -2:1}"'
    return output_of("bash", "-c", script + '; echo "${COMPREPLY[@]}"', MADE / "tare.bash", "tare", *words).split()


def test_bash_completes_what_help_lists():
    flags = flags_by_command()
    assert bash_offers("") == [*flags, "--help", "--version"]
    for command, expected in flags.items():
        assert bash_offers(command, "--") == expected
    assert bash_offers("convert", "a.pth", "--precision", "fp8") == ["fp8-e4m3", "fp8-e5m2"]
    assert bash_offers("convert", "--ema", "=", "n") == ["none"]
    assert bash_offers("convert", "-o", "") == bash_offers("convert", "") == []  # left to bash: file names
    output_of("shellcheck", MADE / "tare.bash")


def test_zsh_gets_a_word_for_each_flag():
    for command, expected in flags_by_command().items():
        script = f'_arguments() {{ print -rl -- "$@" }}; words=(tare {command} -); CURRENT=3; source $0'
        offered = output_of("zsh", "-fc", script, MADE / "tare.zsh")
        assert re.findall(r"(?m)^\*(--[\w-]+)=?\[(?:\\.|[^\]\\])+\]", offered) == expected


def test_the_manual_page_has_every_flag():
    page = output_of("groff", "-man", "-ww", "-Tascii", "-P-cbou", MADE / "tare.1")
    for command, flags in flags_by_command().items():
        section = re.search(rf"(?ms)^   {command}\n.*?Examples:", page)[0]
        assert all(flag in section for flag in flags)
    assert r"\1 is the first group" in " ".join(page.split())


def test_the_desktop_entry_and_appstream_data_are_valid():
    assert output_of("desktop-file-validate", ROOT / "packaging/linux/tare.desktop") == ""
    # The home page is known only where releases are made.
    data = re.sub(r"<url .*</url>", "", (MADE / "metainfo.xml").read_text())
    data = data.replace("<launchable", '<url type="homepage">https://example.org</url><launchable')
    output_of("appstreamcli", "validate", "--no-net", save(data.encode(), "org.tare.Tare.metainfo.xml"))


def test_checkpoints_are_claimed_and_pythons_path_files_are_not():
    save((ROOT / "packaging/linux/mime.xml").read_bytes(), "share/mime/packages/tare.xml")
    where = {"XDG_DATA_HOME": os.path.abspath("share")}
    output_of("update-mime-database", "share/mime", **where)

    def type_of(path):
        return output_of("gio", "info", "-a", "standard::content-type", path, **where).split()[-1]

    state = {"w": torch.ones(2)}
    legacy = save(state, "legacy.pth", _use_new_zipfile_serialization=False)
    for path in (legacy, *(save(state, name) for name in ("a.pth", "a.pt", "a.ckpt", "a.pth.tar", "x" * 200 + ".pth"))):
        assert type_of(path) == "application/x-pytorch-checkpoint", path
    safetensors.torch.save_file(state, "a.safetensors")
    assert type_of("a.safetensors") == "application/x-safetensors"
    assert type_of(save(b"/usr/lib/python3/mine\nimport site\n", "easy-install.pth")) == "text/plain"
    with zipfile.ZipFile("data.zip", "w") as archive:
        archive.writestr("dataset/data.pkl", b"")
    assert type_of("data.zip") == "application/zip"
