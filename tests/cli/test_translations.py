import os
import re
from xml.etree import ElementTree

import pytest
import torch

from support.judge import ROOT, save, tare

CATALOGS = sorted((ROOT / "translations").glob("tare_*.ts"))


def fixed_parts(text):
    """What a translation must carry over: its arguments, the flags that it names, and markup."""
    return sorted(set(re.findall(r"%[1-9]|--[a-z][a-z-]*[a-z]|</?p>|[{}]", text)))


@pytest.mark.parametrize("catalog", CATALOGS, ids=lambda path: path.stem)
def test_arguments_and_flags_survive(catalog):
    messages = list(ElementTree.parse(catalog).iter("message"))
    assert messages
    for message in messages:
        source, translation = message.findtext("source"), message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        assert all(form and fixed_parts(form) == fixed_parts(source) for form in forms), source
        assert ("%n" in forms[-1]) == ("%n" in source), source


def test_messages_name_only_options_that_exist():
    commands = ("convert", "average", "diff", "prune", "split", "repair")
    flags = set(re.findall(r"--[a-z-]+", "".join(tare(command, "--help").stdout for command in commands)))
    sources = " ".join(source.text for source in ElementTree.parse(CATALOGS[0]).iter("source"))
    named = set(re.findall(r"\{[^{}]*?(--[a-z-]+)", sources))
    assert len(named) > 20
    assert named <= flags


@pytest.mark.parametrize("language", ["de", "ja", "zh_CN"])
def test_errors_are_translated_only_on_request(language):
    messages = ElementTree.parse(ROOT / f"translations/tare_{language}.ts").iter("message")
    remedy = next(one.findtext("translation") for one in messages if one.findtext("source") == "Check the path.")
    assert remedy not in tare("inspect", "absent.pth", status=1, env=os.environ | {"LANGUAGE": language}).stderr
    assert remedy in tare("inspect", "absent.pth", status=1, env=os.environ | {"TARE_LANGUAGE": language}).stderr


@pytest.mark.parametrize("locale", ["C", "xx_XX.UTF-8"])
def test_a_system_without_a_utf8_locale_gets_no_complaint(locale):
    result = tare("inspect", save({"w": torch.ones(2)}, "ä.pth"), env=os.environ | {"LC_ALL": locale})
    assert (result.stderr, "ä.pth" in result.stdout) == ("", True)
