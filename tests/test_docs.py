"""The manual's links lead somewhere, and its library example runs."""

import re

import pytest
import yaml

from tabletop import load_game
from tabletop.core.paths import DOCS

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_the_readme_lists_every_page(page):
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")


def test_the_interfaces_examples_work(capsys):
    blocks = re.findall(r"```\w+\n(.*?)```", (DOCS / "interface.md").read_text("utf-8"), re.DOTALL)
    program, slime, boss, items = blocks
    exec(program, {})
    assert re.fullmatch(r"\[[\d, ]+\]\n", capsys.readouterr().out)
    assert load_game("slime").from_position(yaml.safe_load(slime)).seat == 1
    assert load_game("boss-monster").from_position(yaml.safe_load(boss)).seat == 0
    small_sets = {"sets": ["base", "tools-of-hero-kind", "crash-landing"]}
    state = load_game("boss-monster", rules=small_sets).from_position(yaml.safe_load(items))
    assert state.position()["seats"][0].items() >= yaml.safe_load(items)["seats"][0].items()
