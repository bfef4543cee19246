import copy
from random import Random

import pytest

from builder.assets.models import Picture
from builder.games.checks import check, endings
from builder.games.checks.reach import explore
from builder.games.drafts import Draft
from builder.games.freezing import freeze
from builder.games.models import Item, Trigger
from builder.games.publishing import NotPublishable, publish
from builder.games.samples import start_draft
from player.rules import Round

WIN = {"name": "Win", "basis": "every_pair", "scene": "end_card"}
LOSE = {"variable": "moves", "comparison": "drops_to", "value": 0, "scene": "retry"}
AT_99 = {"value": 99, "scene": "end_card"}


def picture(name, size=5000, ink=None):
    rendition = {"file": name, "width": 384, "height": 384, "bytes": size}
    return Picture(id=name, name=name, renditions=[rendition], ink=ink or {})


def draft(items=(), triggers=(WIN, LOSE), count=None, **settings):
    made = Draft.from_preset("classic")
    defaults = {"item_background": picture("back"), "cta_url": "https://example.com"}
    for name, value in (defaults | settings).items():
        setattr(made.game, name, value)
    plain = [{"image": picture(f"p{n}")} for n in range(count or made.game.tiles // 2)]
    made.items = [Item(**item) for item in [*items, *plain[len(items) :]]]
    made.triggers = [Trigger(**trigger) for trigger in triggers]
    return made


def apply(fix, made):
    for path, value in fix.values.items():
        match path.split("."):
            case ["triggers", index, name]:
                if int(index) == len(made.triggers):
                    made.triggers.append(Trigger())
                setattr(made.triggers[int(index)], name, value)
            case ["scenes", kind, name]:
                setattr(made.scenes[kind], name, value)
            case [name]:
                setattr(made.game, name, value)


WIDE = {"tiles": 12, "columns_portrait": 3, "columns_landscape": 6}
WHITE = picture("white", ink={"#ffffff": 1})
TWIN = {"image": picture("twin")}
ERRORS = [
    ({"tiles": 4, "triggers": [AT_99, LOSE]}, "triggers.0", "Score can only get to 66", True),
    ({"triggers": [LOSE]}, "triggers", "nothing happens when the last pair is found", True),
    ({"triggers": [WIN]}, "starting_moves", "nothing happens when the moves run out", True),
    ({"starting_moves": 2}, "starting_moves", "Nobody can win: with 2 moves", True),
    ({"count": 2}, "tiles", "6 tiles need 3 items, and the game has 2", True),
    ({"items": [{}]}, "items.0.image", "Item 1 is empty", False),
    ({"item_background": None}, "item_background", "The cards have no back", True),
    ({"cta_url": ""}, "cta_url", "The “Shop now” button leads nowhere", True),
    ({"items": [TWIN | {"second_text": "A"}, TWIN]}, "items.1.image", "nobody can tell", False),
]
WARNINGS = [
    (WIDE | {"triggers": [AT_99, LOSE]}, "triggers.0", "after only 3 of 6 pairs", True),
    ({"starting_moves": None}, "triggers.1", "the moves are unlimited", True),
    ({"triggers": [WIN, LOSE, {"value": 500}]}, "triggers.2", "can only get to 99", True),
    ({"triggers": [WIN, LOSE, {"variable": "moves", "value": 3}]}, "triggers.2", "goes up", True),
    ({"triggers": [WIN | {"scene": "retry"}, LOSE]}, "triggers", "Nothing opens the end", True),
    ({"items": [TWIN, TWIN]}, "items.1.image", "cards that look alike will not match", False),
    ({"items": [{"image": WHITE}]}, "items.0.image", "hardly be seen on the card colour", True),
    ({"item_background": WHITE, "brand_colour": "#ffffff"}, "item_background", "hardly", True),
    ({"logo": WHITE}, "logo", "hardly be seen on the background colour", True),
    (WIDE | {"columns_landscape": 1}, "columns_landscape", "a finger needs 44", True),
    (WIDE | {"columns_landscape": 2}, "columns_landscape", "most of a phone empty", True),
    ({"tile_size": 13}, "tile_size", "Cards are 43 px on a phone in landscape", True),
    ({"logo": picture("big", 270_000)}, "logo", "heaviest file is “Logo”, at 270 kB", False),
]


@pytest.mark.parametrize(
    ("level", "settings", "field", "words", "fixable"),
    [*(("error", *case) for case in ERRORS), *(("warning", *case) for case in WARNINGS)],
)
def test_a_fault_is_named_once_and_its_fix_cures_it(level, settings, field, words, fixable):
    made = draft(**settings)
    [finding] = check(made)
    assert (finding.level, finding.field, bool(finding.fix)) == (level, field, fixable)
    assert words in finding.message
    if fixable:
        apply(finding.fix, made)
        assert not [f for f in check(made) if f.level == "error" or f.field == field]


def test_classic_is_sound_whatever_its_unused_items_hold():
    made = draft()
    made.items += [Item(**TWIN), Item(**TWIN), Item(image=WHITE), Item()]
    assert check(made) == []


def test_sample_art_is_pointed_out_except_in_the_demo(db):
    made = start_draft("spring", "classic")
    made.game.cta_url = "https://example.com"
    assert [finding.message for finding in check(made)] == [
        "3 items still show sample art. Drop in your own pictures.",
        "The card back is still sample art. Replace it with your own.",
    ]
    made.game.slug = "demo"
    assert check(made) == []


def test_errors_come_first():
    findings = check(draft(items=[TWIN, TWIN], starting_moves=1))
    assert [finding.level for finding in findings] == ["error", "warning"]


def test_an_error_blocks_publishing(folder):
    with pytest.raises(NotPublishable, match="Nobody can win"):
        publish(folder.draft(starting_moves=2))


def test_each_level_is_checked():
    [finding] = endings.check(freeze(draft()) | {"level_mode": "endless"})
    assert "Nobody can win on level 11" in finding.message


def test_a_penalty_can_put_the_win_score_out_of_reach():
    document = freeze(draft(triggers=[AT_99, LOSE])) | {"mismatch_penalty": 10}
    [finding] = endings.check(document)
    assert "every pair can be found without “Score reaches 99” firing" in finding.message


def random_rules(chance):
    def trigger():
        if chance.random() < 0.2:
            return {"basis": "every_pair", "scene": chance.choice(["end_card", "retry", ""])}
        return {
            "variable": chance.choice(["score", "score", "moves", "matches", "errors", "time"]),
            "comparison": chance.choice(["reaches", "reaches", "drops_to"]),
            "basis": chance.choice(["number", "number", "number", "per_pair"]),
            "value": chance.randrange(5),
            "scene": chance.choice(["end_card", "retry", ""]),
        }

    made = draft(
        triggers=[trigger() for _ in range(chance.randrange(5))],
        tiles=chance.choice([2, 4, 6, 8]),
        starting_moves=chance.choice([None, 1, 2, 3, 5, 7]),
        starting_score=chance.randrange(5),
        score_per_match=chance.randrange(4),
    )
    more = {"mismatch_penalty": chance.randrange(3), "tap_to_dismiss": chance.random() < 0.3}
    return made, freeze(made) | more


def every_round(settings):
    """What the real rules do, over every order of matches and mismatches."""
    fired, stuck, seen = set(), set(), set()
    ids = [trigger["id"] for trigger in settings["triggers"]]

    def after(played, now, *inputs):
        played = copy.copy(played)
        for name in ("open", "matched", "happenings", "_armed"):
            setattr(played, name, copy.copy(getattr(played, name)))
        for kind, card in inputs:
            if not played.outcome:
                played.apply(now, kind, card)
        fired.update(ids.index(h.trigger["id"]) for h in played.happenings if h.trigger)
        return played

    def visit(played, now):
        state = played.matches, played.errors, played.score
        if played.outcome or played.errors > 20 or state in seen:
            return
        seen.add(state)
        if played.matches == played.pairs or played.moves == 0:
            stuck.add("cleared" if played.matches == played.pairs else "moves")
            return
        if played.wait and settings["tap_to_dismiss"]:
            played = after(played, now, ("dismiss", 0))
        now += played.wait
        first, *rest = (n for n in range(len(played.cards)) if n not in played.matched)
        for second in {played.cards[n].face == played.cards[first].face: n for n in rest}.values():
            visit(after(played, now, ("flip", first), ("flip", second)), now)

    start = Round(settings, "0" * 32, 1, 1)
    after(after(start, 0, ("flip", 0)), 10**6, ("tick", 0))
    visit(start, 0)
    return fired, "cleared" in stuck, "moves" in stuck


def test_the_search_finds_exactly_what_the_real_rules_can_do():
    chance = Random(7)
    for _ in range(1500):
        _, settings = random_rules(chance)
        reach = explore(settings, settings["tiles"] // 2)
        found = set(reach.fired), reach.stuck_cleared, reach.stuck_without_moves
        assert reach.complete
        assert found == every_round(settings), settings


def test_every_fix_for_the_rules_removes_its_finding():
    chance, fixes = Random(8), 0
    for _ in range(300):
        made, _ = random_rules(chance)
        for finding in (finding for finding in check(made) if finding.fix):
            mended, fixes = copy.deepcopy(made), fixes + 1
            apply(finding.fix, mended)
            assert finding.message not in [
                other.message for other in check(mended) if other.field == finding.field
            ]
    assert fixes > 300
