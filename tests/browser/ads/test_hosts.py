"""Every package, from loading to leaving, under a strict fake of its network's host."""

import re
from dataclasses import replace

import pytest

from builder.exports.networks import NETWORKS
from tests.browser.ads.targets import TARGETS, mraid, tiktok

# The opening preview runs on a timer, so it shows whether the game has started.
PREVIEW = {"preview_time": 1}


def expect_waiting(ad):
    ad.wait(5)
    assert "down" not in ad.states(), "the game started before the host's word"


def expect_starting(ad):
    ad.wait(0.5)
    assert ad.states() == ["up", "up"]
    ad.wait(1)
    assert ad.states() == ["down", "down"]


def test_every_network_has_a_fake_host():
    assert {target.network for target in TARGETS.values()} == set(NETWORKS)


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_a_package_waits_plays_pauses_and_leaves_as_its_host_expects(serve, target):
    ad = serve(target, sound=True, **PREVIEW)
    expect_waiting(ad)
    ad.resize(300, 250)
    for cue in range(ad.ask("host.cues.length")):
        expect_waiting(ad)
        ad.ask("cue => host.cues[cue]()", cue)
    expect_starting(ad)

    ad.wait(60)
    assert (ad.time(), ad.ask("host.speakers.length")) == ("0:30", 0), "before the first tap"
    ad.flip(0)
    ad.expect_sound(True)
    ad.wait(5)
    ad.ask("host.setShown(false)")
    ad.expect_sound(False)
    ad.wait(60)
    ad.ask("host.setShown(true)")
    ad.expect_sound(True)
    assert ad.time() == "0:25"
    assert target.exit not in ad.calls()
    assert ad.follow_cta() == [target.exit]
    assert not {"gameEnd", "complete", "CHALLENGE_FAILED"} & set(ad.calls())

    ad.wait(30)
    ad.expect_scene("retry")
    assert ad.follow_cta() == [target.exit]
    ad.press("retry")
    expect_starting(ad)
    ad.win()
    ad.wait(60)
    assert ad.follow_cta() == [target.exit]

    calls = ad.calls()
    assert calls.count(target.exit) == 3
    assert re.fullmatch(target.lifecycle, " ".join(call for call in calls if call != target.exit))


@pytest.mark.parametrize(
    "target",
    [mraid("mraid", "3.0", {"early": True}), mraid("applovin", "2.0", {"quiet": True})],
    ids=["ready before the ad", "no viewableChange and no analytics"],
)
def test_mraid_starts_without_an_event_once_it_has_a_size(serve, target):
    ad = serve(target, **PREVIEW)
    ad.ask("host.cues.forEach(cue => cue())")
    expect_waiting(ad)
    ad.resize(320, 480)
    expect_starting(ad)
    ad.win()
    assert ad.follow_cta() == [target.exit]


def test_an_old_web_view_that_grows_without_an_event_still_starts(serve):
    ad = serve(replace(TARGETS["meta"], injected=("old_web_view", "meta")), **PREVIEW)
    expect_waiting(ad)
    expect_starting(ad.start())
    ad.win()


def test_an_old_web_view_turns_with_mraids_size_change(serve):
    ad = serve(mraid("mraid", "2.0", injected=("old_web_view",)), tiles=6).start(320, 640)
    ad.wait(1)
    ad.resize(480, 250)
    assert all(ad.reach(f'[data-card="{card}"]') for card in range(6))


def test_mraid_3_is_silent_at_no_volume_but_not_at_an_unknown_one(serve):
    ad = serve(TARGETS["unity"], sound=True).start()
    ad.flip(0)
    for volume, playing in [(50, True), (0, False), (None, True), (0, False)]:
        ad.ask("volume => host.setVolume(volume)", volume)
        ad.expect_sound(playing)
    ad.flip(1)
    ad.expect_scene("end_card")
    ad.expect_sound(False)


def test_mintegral_falls_silent_when_closed(serve):
    ad = serve(TARGETS["mintegral"], sound=True).start()
    ad.win()
    ad.expect_sound(True)
    ad.ask("gameClose()")
    ad.expect_sound(False)
    assert ad.calls() == ["gameReady", "gameEnd"]


def test_tiktok_falls_back_on_the_sdks_own_call(serve):
    target = tiktok("playableSDK.openAppStore", sdkOnly=True)
    assert serve(target).start().follow_cta() == [target.exit]


@pytest.mark.parametrize(
    ("name", "script", "faults"),
    [
        (
            "mraid-2",
            "mraid.addEventListener('exposureChange', () => {}); mraid.open()",
            [
                "MRAID 2.0 has no exposureChange",
                "mraid.open before ready",
                "only a tap on the CTA may leave the ad",
                "mraid.open needs a URL",
            ],
        ),
        (
            "mintegral",
            "gameEnd(1); window.open('/'); document.write('<img src=/pixel>')",
            [
                "gameEnd takes no argument",
                "gameEnd while loading",
                "open is not allowed here",
                "requested https://ads.test/pixel",
            ],
        ),
    ],
    ids=["mraid", "mintegral"],
)
def test_the_fakes_catch_a_package_that_breaks_their_rules(serve, name, script, faults):
    ad = serve(TARGETS[name], sabotage=script)
    assert set(faults) <= set(ad.faults)
    ad.faults.clear()


def test_a_package_that_does_not_wait_for_its_host_is_caught(serve):
    ad = serve(TARGETS["mraid-3"], sabotage="mraid.isViewable = () => true", **PREVIEW)
    ad.resize(320, 480)
    ad.ask("host.cues.slice(0, -1).forEach(cue => cue())")
    with pytest.raises(AssertionError, match="before the host's word"):
        expect_waiting(ad)
