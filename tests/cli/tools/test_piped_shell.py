"""The shell, fed by a program."""

import json

from tests.program import warlog

NEW = "new a.warlog --name Highmoor --players Ana,Ben --seed 1"


def test_the_json_shell_answers_each_line_with_one_and_goes_on_after_a_refusal():
    warlog(NEW)
    answers = warlog("shell --json", stdin='gather\nseason start\nnote "open\nshow\nhelp\n').out.splitlines()
    assert [json.loads(each)["ok"] for each in answers] == [False, True, False, True, True]


def test_an_encounters_word_may_be_left_out_even_after_odds():
    warlog(NEW, "hero add Mira --skills survival=4", "skirmish start --no-map", "skirmish foe Troll --cap 0")
    answers = warlog("shell --json", stdin="odds -- attack troll\n# Thinking\npass\nquit\nnote Too late\n").out.splitlines()
    assert [json.loads(each)["ok"] for each in answers] == [True, True]
    assert warlog("log -n 1 --json").json["entries"][0]["command"].startswith("skirmish pass")


def test_there_is_no_shell_inside_the_shell():
    assert "This is the shell" in warlog(NEW, "shell", stdin="shell").err
