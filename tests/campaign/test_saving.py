"""A campaign outlives its process, and gives each reward once."""

import json
import os
import shutil
import signal
from multiprocessing import get_context
from pathlib import Path

import pytest

from game import api
from game.campaign import campaign as module
from game.campaign.campaign import Campaign, campaign_fighting, saved_campaigns
from game.errors import BadInput, Refused
from game.host import messages as ms
from game.host.host import Host
from tests.support.campaign import decided, fought, person, started

FIXTURES = sorted(Path(__file__).with_name("saves").glob("*.campaign"))
PAID = 200 + 100 - 6  # What it had, the pay, and two days' upkeep for three.


def reopened(campaign):
    again = Campaign.open(campaign.path)
    again.catch_up()
    return again


def test_reloading_rerolls_neither_the_jobs_nor_the_dice():
    campaign = started()
    fought(campaign)
    assert reopened(campaign).view() == campaign.view()
    digest = campaign.march().digest()
    campaign.go_back(1)
    assert campaign.march().digest() == digest


def test_a_battle_resumes_from_the_hosts_autosave():
    campaign = started()
    host = Host(battle := campaign.march())
    while battle.decision.side != 0:
        host.answer(ms.LetComputerPlay())
    before = battle.digest()
    host.answer(ms.GiveOrder(0, api.player("recruit").choose(battle.seat(0))))
    again = reopened(campaign)
    assert again.phase == "battle"
    assert again.resume().digest() == battle.digest() != before
    assert campaign_fighting(battle.line.folder).path == campaign.path


def test_a_battle_that_was_deleted_begins_again_as_it_was():
    campaign = started()
    battle = campaign.march()
    shutil.rmtree(battle.line.folder)
    assert reopened(campaign).resume().digest() == battle.digest()


def settle_and_die(path, when):
    def die(draft, path):
        if when == "after":
            os.replace(draft, path)  # noqa: PTH105 (this stands in for that)
        os.kill(os.getpid(), signal.SIGKILL)

    Path.replace = die
    Campaign.open(path).catch_up()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Starting another Python is too slow.")
@pytest.mark.parametrize("when", ["before", "after"])
def test_a_process_killed_around_the_write_of_its_rewards_has_them_once(when):
    campaign = started()
    decided(campaign.march(), wounds=[("Ada", "chest", 10)])
    process = get_context("fork").Process(target=settle_and_die, args=(campaign.path, when))
    process.start()
    process.join()
    assert process.exitcode == -signal.SIGKILL
    assert Campaign.open(campaign.path).phase == {"before": "battle", "after": "aftermath"}[when]
    again = reopened(reopened(campaign))
    assert (again.phase, again.camp.company.money) == ("aftermath", PAID)
    assert (person(again, "Ada").battles, len(again.story().annals)) == (1, 1)


def test_a_result_is_not_taken_twice_nor_by_two_windows():
    campaign = started()
    battle, other = decided(campaign.march()), Campaign.open(campaign.path)
    campaign.settle(battle)
    with pytest.raises(Refused):
        campaign.settle(battle)
    with pytest.raises(Refused, match="another window"):
        other.settle(battle)
    assert other.camp.company.money == reopened(campaign).camp.company.money == PAID


def test_a_full_disk_leaves_the_result_to_be_taken_later(monkeypatch):
    def full(path, content):
        raise BadInput("No space.")

    campaign = started()
    battle = decided(campaign.march())
    with monkeypatch.context() as patch, pytest.raises(BadInput):
        patch.setattr(module, "write_whole", full)
        campaign.settle(battle)
    campaign.catch_up()
    assert campaign.camp.company.money == PAID


def test_a_rematch_does_not_count_and_each_battle_keeps_its_replay():
    campaign = started()
    battle = campaign.march()
    with pytest.raises(Refused, match="not the battle"):
        campaign.settle(decided(battle.rematch()))
    campaign.settle(decided(battle))
    replay = api.load(campaign.story().annals[0].replay)
    assert (replay.title, replay.result.winner) == ("First Blood", 0)


@pytest.mark.parametrize(("single_save", "phase"), [(False, "aftermath"), (True, "battle")])
def test_with_a_single_save_no_other_line_of_play_counts(single_save, phase):
    campaign = started(single_save=single_save)
    battle = campaign.march()
    battle.line = battle.line.branch("From a quick save")
    battle.line.autosave(battle.as_save(), battle.summary())
    decided(battle)
    assert reopened(campaign).phase == phase
    assert bool(campaign.earlier()) is not single_save


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: text.replace('"money":200', '"money":999'), "checksum"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer Halfsecond"),
    ],
)
def test_a_save_that_will_not_open_says_why_and_is_still_listed(spoil, message):
    path = started(going=()).path
    path.write_text(spoil(path.read_text()))
    with pytest.raises(BadInput, match=message):
        Campaign.open(path)
    assert message in saved_campaigns()[0].problem


def test_a_save_that_an_editor_has_laid_out_again_opens():
    path = started(going=()).path
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), "utf-16", newline="\r\n")
    assert Campaign.open(path).phase == "camp"


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_each_version_of_the_save_opens_and_plays_to_its_end(fixture, tmp_path):
    """Add a fixture with each new version, and never rewrite the old."""
    campaign = Campaign.open(Path(shutil.copy(fixture, tmp_path)))
    if campaign.phase == "battle":
        campaign.settle(decided(campaign.resume()))
    campaign.read_on()
    assert campaign.story().honours[0].name == "Bo"
    assert person(campaign, "Ada").hurt
    while not campaign.ending:
        fought(campaign)
    assert campaign.ending.kind == "won"
