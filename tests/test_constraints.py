"""The Build workflow checks that each pin has its wheels, which takes a network."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent


def pins(python):
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    every = [Requirement(line) for line in lines if not line.startswith("#")]
    return [p for p in every if not p.marker or p.marker.evaluate({"python_version": python})]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_each_dependency_has_one_pin_that_it_allows(python):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = (project["optional-dependencies"][task] for task in ("test", "lint", "exe", "tools"))
    pinned = pins(python)
    for needed in map(Requirement, sum(extras, project["dependencies"])):
        name = canonicalize_name(needed.name)
        versions = [
            s.version for p in pinned if canonicalize_name(p.name) == name for s in p.specifier
        ]
        assert len(versions) == 1, name
        assert versions[0] in needed.specifier


@pytest.mark.parametrize(("python", "series"), [("3.11", "==2.4."), ("3.15", "==2.5.")])
def test_numpy_is_pinned_to_a_series_that_is_built_for_that_python(python, series):
    (numpy,) = (pin for pin in pins(python) if pin.name == "numpy")
    assert str(numpy.specifier).startswith(series)
