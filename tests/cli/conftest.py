import json

import pytest

from svmgui.cli import main


@pytest.fixture
def report(write, capsys):
    def run(content, *options):
        assert main(["fit", str(write(content)), "--json", *map(str, options)]) == 0
        return json.loads(capsys.readouterr().out, parse_constant=pytest.fail)

    return run
