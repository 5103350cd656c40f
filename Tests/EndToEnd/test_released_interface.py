"""The commands, flags and routes of release 0.1.0, which scripts rely on. The files in `released` never change."""

import re
import uuid
from pathlib import Path

RELEASED = Path(__file__).with_name("released")


def usage(help_text):
    """The words of a command's usage line, with the choices where only some values are allowed."""
    line = re.search(r"^Usage: keepsake (.*)", help_text, re.M)[1]
    for term, choices in re.findall(r"^  (\S+(?: \S+)?)  .*: ([\w-]+(?:, [\w-]+)+)$", help_text, re.M):
        line = re.sub(rf"(?<![\w-]){re.escape(term)}(?![\w-])", term + "=" + choices.replace(", ", "|"), line)
    return line


def parts(line):
    """How many arguments a usage line has, the options that it needs, and what each of either takes."""
    options = re.findall(r"(\[?)(--[\w-]+)( [^\s\]]+)?", line)
    arguments = [word for word in re.split(r" \[?--", line)[0].split() if word[0].isupper()]
    values = dict(enumerate(arguments)) | {name: value for _, name, value in options}
    return len(arguments), {name for bracket, name, _ in options if not bracket}, values


def choices(value):
    return set(value.partition("=")[2].split("|")) - {""}


def test_each_released_command_takes_what_it_took(app):
    lines = (RELEASED / "commands.txt").read_text().splitlines()
    assert len(lines) == 61
    for line in lines:
        words = re.match(r"[a-z][a-z -]*?(?= [A-Z\[-]|$)", line)[0].split()
        count, required, values = parts(line)
        now = usage(app.run(*words, "--help").stdout)
        count_now, required_now, values_now = parts(now)
        assert now.startswith(" ".join(words)) and count_now == count and required_now <= required, line
        for name, value in values.items():
            assert name in values_now and bool(values_now[name]) == bool(value), (line, name)
            allowed = choices(values_now[name])
            assert not allowed or choices(value) <= allowed, (line, name)


def test_the_released_options_of_every_command_work(app, tmp_path):
    assert app.run("--store", tmp_path / "other", "devices", "--json").stdout == "[]\n"
    assert app.run("--version").stdout.startswith("keepsake ")
    assert app.run("-h").stdout == app.run("help").stdout == app.run("--help").stdout


def test_each_released_route_is_there_with_its_fields(server):
    lines = (RELEASED / "routes.txt").read_text().splitlines()
    assert len(lines) == 119
    for line in lines:
        method, pattern, *fields = line.split()
        path = re.sub(r"{.*?}", str(uuid.uuid4()), pattern)
        # No route has this method, so the answer names those that the path has.
        assert method in server.request("TRACE", path).getheader("Allow", "").split(", "), line
        if fields:
            refusal = server.request(method, path, {"?": 1}).json["error"]["message"]
            assert set(fields) <= set(re.findall(r"\w+", refusal.partition("takes:")[2])), line
