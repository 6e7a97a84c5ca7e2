from rules.engine.options import option_warnings
from tests.rules.fights import Fight


def test_what_play_depends_on_cannot_be_disabled():
    options = {"disabled": ["answer", "end_turn", "set_options"]}
    fight = Fight("AX.", X={"yields": "ask"}, options=options)
    assert fight.ask("A").actions[-1].label == "End turn"
    fight.do("A", "push", target="X")
    fight.do("X", "answer", accept=True)
    fight.do("A", "end_turn")
    assert (fight["X"].at, fight.turn) == ((2, 0), "X")
    warnings = option_warnings(fight.game.options)
    assert [warning.split('"')[1] for warning in warnings] == options["disabled"]
    fight.gm("set_options", options={})
    assert fight.game.options.disabled == ()


def test_a_disabled_command_of_the_gm_s_must_be_forced():
    fight = Fight("AX", X={"conditions": ["surprised"]}, options={"disabled": ["gm_alert"]})
    assert fight.refused(None, "gm_alert", target="X") == "bad_command"
    fight.gm("gm_alert", force=True, target="X")
    assert fight.has("X") == ["reeling"]


def test_a_misspelt_action_cannot_be_disabled():
    refusal = Fight("AX").refusal(None, "set_options", options={"disabled": ["take cover"]})
    assert (refusal.code, refusal.message) == (
        "bad_command",
        'options.disabled[0]: there is no action "take cover" (did you mean "take_cover"?)',
    )
