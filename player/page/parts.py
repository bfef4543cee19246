"""Which optional bundles a game needs. A page carries no others."""

from player.document import Document
from player.page.actions import action_parts
from player.page.layers import counters_in


def parts_for(document: Document) -> list[str]:
    faces = [face for item in document["items"] for face in item["faces"]]
    effects = document["right_match_animation"], document["wrong_match_animation"]
    used = {
        **{f"effect_{name}": name != "none" for name in effects},
        "intro": "intro" in document["scenes"],
        "backdrop": document["background_portrait"] or document["background_landscape"],
        "font": document["font"] or document["heading_font"],
        "text_faces": any("text" in face for face in faces),
        "standing_cta": document["always_show_cta"] and document["cta_url"],
        "hint": document["hint_after"],
        "small_print": document["small_print"] or document["rules_url"],
        "symbols": any("symbol" in face for face in faces),
        "patterns": document["patterns"],
        "opening": document["preview_time"],
        "matched": document["matched_cards"] != "stay",
        "flashes": document["right_match_colour"]
        or document["wrong_match_colour"]
        or document["matched_colour"],
        "levels": document["level_mode"] != "single",
        "errors": document["show_errors"] or "errors" in counters_in(document),
        "clock": document["clock"] != "none" or "time" in counters_in(document),
        "floating_scores": document["floating_scores"],
        "coins": document["coins"],
        "move_classes": document["move_classes"],
        "progress": document["save_progress"],
        "restart": document["allow_restart"],
        "pause": document["allow_pause"],
        "sound": document["sound"] or document["music"],
        # After the others that add to the end card, so that the code goes on top.
        "codes": document["reward_code"] != "none",
    }
    # Styles that several parts share.
    shared = {
        "crowded": ("levels", "errors", "clock"),
        "controls": ("restart", "pause", "sound", "progress"),
        "packed": ("coins", "move_classes", "progress", "codes"),
    }
    used = {name: any(map(used.get, users)) for name, users in shared.items()} | used
    used["packed"] = used["packed"] or document["leaderboard"]
    chosen = [name for name, wanted in used.items() if wanted]
    return list(dict.fromkeys([*chosen, *action_parts(document)]))


def hosted_parts_for(document: Document) -> list[str]:
    """Lists the parts that need a server or a browser's storage. An ad has none of them."""
    has_code = document["reward_code"] != "none"
    used = {
        "storage": document["lead_form"] != "none"
        or document["coins"]
        or document["save_progress"]
        or document["leaderboard"]
        or has_code,
        # In this order, so that a CTA tap is reported before the link can unload the page.
        "reports": True,
        "frame": True,
        "cta_utm": document["cta_keeps_utm"],
        "leaderboard": document["leaderboard"],
        "leads": document["lead_form"] != "none",
        "kept_code": has_code,
        "unique_codes": document["reward_code"] == "unique",
        "sound_files": has_sound_files(document),
    }
    return [name for name, wanted in used.items() if wanted]


def closed_parts_for(document: Document) -> list[str]:
    """Lists the parts with which a closed game still offers a winner their code."""
    kept = ["codes", "storage", "kept_code"]
    return {"none": [], "shared": kept, "unique": [*kept, "unique_codes"]}[document["reward_code"]]


def has_sound_files(document: Document) -> bool:
    return any(value for name, value in document.items() if name.startswith("sound_"))
