import doctest
import re

from hangman_gui.bundled import bundled


def test_the_python_example_is_true():
    result = doctest.testfile(str(bundled("docs/python.md")), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_every_link_leads_somewhere():
    pages = [bundled("README.md"), *bundled("docs").glob("*.md")]
    links = [
        page.parent / link for page in pages for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    ]
    assert [link for link in links if not link.exists()] == []
