"""Which optional bundles a game needs. A page carries no others."""

from player.document import Document


def parts_for(document: Document) -> list[str]:
    faces = (face for item in document["items"] for face in item["faces"])
    used = {
        "backdrop": document["background_portrait"] or document["background_landscape"],
        "font": document["font"],
        "text_faces": any("text" in face for face in faces),
        "standing_cta": document["always_show_cta"] and document["cta_url"],
        "hint": document["hint_after"],
        "small_print": document["small_print"] or document["rules_url"],
    }
    return [name for name, wanted in used.items() if wanted]
