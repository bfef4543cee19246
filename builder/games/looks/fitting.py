"""Fills a look with one game's words, pictures, counters and buttons."""

from collections.abc import Iterator

from builder.games.drafts import Draft
from builder.games.looks.catalogue import Fields, Look
from builder.games.models import Game, Layer, Scene
from player.page.words import WORDS

Pair = tuple[float, float]

CLOSED = ("coming_soon", "ended")
BOXES = ("portrait", "landscape")
GAP = 1.5  # between layers that share a box, in % of the frame
COUNTER = (26, 20)  # the greatest width in a row, and height in a column
# For text in a picture's place. An outline would go round its letters.
LETTERED = {"type": "text", "colour": "on_card", "outline_width": 0}
CONTROLS = ("allow_restart", "allow_pause", "sound", "music", "save_progress")


def fitted(look: Look, draft: Draft) -> dict[str, list[Layer]]:
    """Gives the layers of the board and of each built-in scene. The draft is left as it is."""
    return {key: _Fitting(draft, key).layers(look) for key in ("game", *Scene.Kind.values)}


class _Fitting:
    """One scene of a draft, about to get a look."""

    def __init__(self, draft: Draft, key: str) -> None:
        self.draft, self.game, self.key = draft, draft.game, key
        self.present = {layer.uid: layer for layer in draft.layers.get(key, [])}

    def layers(self, look: Look) -> list[Layer]:
        layout = look.layout(self._layout())
        used = {place for place, style in layout.items() if any(self._filled(place, style))}
        made = [
            Layer(uid=uid, **fields)
            for place, style in layout.items()
            for uid, fields in self._filled(place, _beside(used, style))
        ]
        taken = {layer.uid for layer in made}
        return made + [layer for layer in self._needed() if layer.uid not in taken]

    def _layout(self) -> str:
        if self.key in CLOSED:
            return "closed"
        room = sum(self._blocks().values())
        return "with_table" if room > 2 else "with_code" if room else self.key

    def _blocks(self) -> dict[str, float]:
        """Gives what the game adds to an ending, each with the room that it takes."""
        game, is_won = self.game, self.key == "end_card"
        if self.key not in ("end_card", "retry"):
            return {}
        has_levels, has_times = game.level_mode != "single", is_won and game.save_progress
        room = {
            "extras": has_levels * 0.4 + game.coins + game.move_classes * 1.7 + has_times * 1.2,
            "reward": is_won * ((game.reward_code != "none") * 1.2 + game.has_prizes * 2.4),
            "leaderboard": (is_won and game.leaderboard) * 0.9,  # its button opens it
        }
        return {block: needed for block, needed in room.items() if needed}

    def _needed(self) -> list[Layer]:
        """Lists the marketer's layers that an action names, or that lead to another scene."""
        named = {action.get("layer") for each in self.draft.triggers for action in each.actions}
        return [
            layer
            for layer in self.present.values()
            if layer.uid in named or (layer.type == "button" and layer.action == "scene")
        ]

    def _filled(self, place: str, style: Fields) -> Iterator[tuple[str, Fields]]:
        """Yields what this game has to put in one of a layout's places, which may be nothing."""
        match style["type"]:
            case "text":
                if text := self._words(place):
                    yield place, style | {"text": text}
            case "picture":
                yield place, self._picture(place, style)
            case "logo":
                if self.game.logo:
                    yield place, style
                elif self.game.public_title:
                    title = {"type": "text", "text": self.game.public_title, "weight": 700}
                    yield place, style | title | {"size": 5, "colour": "on_background"}
            case "counter":
                counters = _counters(self.game)
                boxes = _cut(style, [1] * len(counters), across=("portrait",), most=COUNTER)
                for name, share in zip(counters, boxes, strict=True):
                    yield name, share | {"counter": name}
            case "button":
                for (action, text), its_place in zip(
                    self._buttons().items(), ("main", "second"), strict=False
                ):
                    if its_place == place:
                        yield action, style | {"action": action, "text": text}
            case "controls":
                if any(getattr(self.game, name) for name in CONTROLS):
                    yield place, style
            case "extras":
                blocks = self._blocks()
                if "leaderboard" in blocks and self._layout() == "with_table":
                    blocks["leaderboard"] = 3.5  # there is room for its rows
                boxes = _cut(style, list(blocks.values()), across=())
                for block, share in zip(blocks, boxes, strict=True):
                    yield block, share | {"type": block}
            case _:
                yield place, style

    def _words(self, name: str) -> str:
        """Gives the scene's `headline` or `text`. A layer's words are newer than the scene's."""
        layer = self.present.get(name)
        if layer and layer.type == "text":
            return layer.text
        return str(getattr(self.draft.scenes[self.key], name))

    def _picture(self, place: str, style: Fields) -> Fields:
        frame = {name: value for name, value in style.items() if name != "item"}
        layer = self.present.get(place)
        if layer and layer.image and layer.image != self.game.item_background:
            return frame | {"image": layer.image, "alt": layer.alt}
        if place == "hero" and (image := self.draft.scenes[self.key].image):
            return frame | {"image": image}
        items = self.draft.items[: self.game.items_needed]
        if self.key in CLOSED or not items:  # a closed game gives away no item
            return self._card_back(frame)
        index = (style["item"] - 1) % len(items)
        if items[index].image:
            is_cropped = self.game.mask_content and "fill" in style
            return frame | {"item": index + 1, "fit": "cover" if is_cropped else "contain"}
        if text := items[index].text:
            return frame | LETTERED | {"text": text, "size": 14}
        return self._card_back(frame)

    def _card_back(self, frame: Fields) -> Fields:
        if back := self.game.item_background:
            return frame | {"image": back, "fit": "cover" if "fill" in frame else "contain"}
        return frame | LETTERED | {"text": "?", "size": 24}

    def _buttons(self) -> dict[str, str]:
        """Gives each button's label by its action, with the main one first."""
        game, scenes = self.game, self.draft.scenes
        own = scenes[self.key].button if self.key in scenes else ""
        cta = self._label("end_card", "cta") or scenes["end_card"].button
        standing = {"cta": cta} if game.always_show_cta else {}
        won = {"cta": cta, "retry": self._word("play_again")}
        if game.level_mode != "single":  # after the last level, `next` offers to play again
            won = {"next": self._word("next_level"), "cta": cta}
        buttons = {
            "intro": {"start": own, **standing},
            "game": standing,
            "end_card": won,
            "retry": {"retry": own, "cta": cta},
            "coming_soon": {},
            "ended": {"cta": own},
        }[self.key]
        labels = {action: self._label(self.key, action) or text for action, text in buttons.items()}
        return {action: text for action, text in labels.items() if text}

    def _label(self, scene: str, action: str) -> str:
        layers = self.draft.layers.get(scene, [])
        return next((x.text for x in layers if x.type == "button" and x.action == action), "")

    def _word(self, key: str) -> str:
        return str(self.game.words.get(key) or WORDS[key].default)


def _beside(used: set[str], style: Fields) -> Fields:
    """Lets a layer take the room of the places that are not `used`. A later rule wins."""
    fields = dict(style)
    for places, changes in fields.pop("without", {}).items():
        if used.isdisjoint(places.split()):
            fields |= changes
    return fields


def _counters(game: Game) -> list[str]:
    shown = {
        "level": game.level_mode != "single",
        "score": game.show_score,
        "moves": game.starting_moves is not None,
        "errors": game.show_errors,
        "time": game.clock != "none",
    }
    return [name for name, is_shown in shown.items() if is_shown]


def _cut(
    style: Fields, shares: list[float], across: tuple[str, ...], most: Pair = (100, 100)
) -> list[Fields]:
    """Cuts a place into a row in the orientations named by `across`, and else into a column.

    Parts that reach the size of `most` stand together in the middle.
    """
    parts = [dict(style) for _ in shares]
    for name in BOXES:
        axis = 0 if name in across else 1
        start, length = style[name][axis], style[name][axis + 2]
        gaps = GAP * (len(shares) - 1)
        sizes = [min(most[axis], (length - gaps) * share / sum(shares)) for share in shares]
        start += (length - gaps - sum(sizes)) / 2
        for part, size in zip(parts, sizes, strict=True):
            part[name] = list(style[name])
            part[name][axis], part[name][axis + 2] = round(start, 2), round(size, 2)
            start += size + GAP
    return parts
