"""The steps of signing, against stand-ins for Apple's and Microsoft's tools that note how they were called."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bundle import macos, windows
from bundle.common import Bundle, BundleError
from support.judge import ROOT, save

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are scripts")

STAND_IN = f"""#!{sys.executable} -S
import json, os, sys
print(json.dumps([os.path.basename(sys.argv[0]), *sys.argv[1:]]), file=open("calls", "a"))
print(json.dumps({{"id": "1234", "status": os.environ.get("VERDICT")}}))
sys.exit(int(os.environ.get("STATUS", 0)))
"""


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch):
    for tool in ("codesign", "xcrun", "signtool", "nuget"):
        save(STAND_IN.encode(), f"tools/{tool}").chmod(0o755)
    monkeypatch.setenv("PATH", os.path.abspath("tools"))
    for name in [name for name in os.environ if name.startswith(("TARE_SIGN", "TARE_NOTARY"))]:
        monkeypatch.delenv(name)
    Path("calls").touch()


def calls():
    return [json.loads(line) for line in Path("calls").read_text().splitlines()]


def test_without_credentials_no_package_is_signed():
    windows.sign([Path("tare.exe")])
    macos.notarise(Path("tare.dmg"))
    assert calls() == []


@pytest.mark.parametrize("identity", ["", "Developer ID Application"])
def test_an_app_is_signed_from_the_inside_out(identity, monkeypatch):
    monkeypatch.setenv("TARE_SIGNING_IDENTITY", identity)
    inner = [f"Tare.app/Contents/{name}" for name in ("PlugIns/a/b.dylib", "Frameworks/c.dylib", "MacOS/tare")]
    for name in [*inner, "Tare.app/Contents/MacOS/tare-gui"]:
        save(b"", name)
    macos.sign_app(Bundle(Path(), Path(), []))
    *signing, verifying = calls()
    assert [call[-1] for call in signing] == [*inner, "Tare.app"]
    # The hardened runtime would refuse libraries that have only the anonymous signature.
    assert all((identity or "-") in call and ("runtime" in call) == bool(identity) for call in signing)
    assert "--verify" in verifying


def test_only_an_accepted_image_is_stapled(monkeypatch):
    for name, value in {"TARE_SIGNING_IDENTITY": "me", "TARE_NOTARY_PROFILE": "mine", "VERDICT": "Invalid"}.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(BundleError, match="notarytool log 1234"):
        macos.notarise(Path("tare.dmg"))
    monkeypatch.setenv("VERDICT", "Accepted")
    macos.notarise(Path("tare.dmg"))
    assert [call[1] for call in calls()] == ["--force", "notarytool", "--force", "notarytool", "stapler"]


def test_signtool_gets_windows_paths_and_a_failure_shows_no_password(monkeypatch):
    monkeypatch.setenv("TARE_SIGNTOOL_ARGUMENTS", r'/f "C:\my keys\a.pfx" /p secret')
    monkeypatch.setenv("STATUS", "1")
    with pytest.raises(BundleError) as failure:
        windows.sign([Path("tare.exe")])
    assert calls() == [["signtool", "sign", "/fd", "SHA256", "/f", r"C:\my keys\a.pfx", "/p", "secret", "tare.exe"]]
    assert "secret" not in str(failure.value)


def test_the_workflow_signs_through_the_service(monkeypatch):
    account = '{"Endpoint": "https://example.invalid", "CodeSigningAccountName": "a", "CertificateProfileName": "p"}'
    secrets = dict.fromkeys(["AZURE_TENANT_ID", "AZURE_CLIENT_ID", "AZURE_CLIENT_SECRET"], "value")
    runner = {"RUNNER_OS": "Windows", "RUNNER_TEMP": "a b", "GITHUB_ENV": "later", "WINDOWS_SIGNING_ACCOUNT": account}
    Path("a b").mkdir()
    path = {"PATH": os.environ["PATH"] + os.pathsep + os.defpath}
    subprocess.run([ROOT / "packaging/credentials.sh"], env=secrets | runner | path, check=True)
    later = dict(line.split("=", 1) for line in Path("later").read_text().splitlines())
    assert secrets.items() <= later.items()
    monkeypatch.setenv("TARE_SIGNTOOL_ARGUMENTS", later["TARE_SIGNTOOL_ARGUMENTS"])
    windows.sign([Path("tare.exe")])
    call = calls()[-1]
    assert call[call.index("/dlib") + 1].endswith("Azure.CodeSigning.Dlib.dll")
    assert json.loads(Path(call[call.index("/dmdf") + 1]).read_text()) == json.loads(account)
