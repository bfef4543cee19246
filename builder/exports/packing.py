"""Lays a release out as one network wants it, at any grade of picture."""

from collections import Counter
from functools import cached_property

from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import mark_safe

from builder.admin_kit.zips import zipped
from builder.exports import ad_document, ad_layers
from builder.exports.banned_words import CSS, HTML, JSON, disguise
from builder.exports.inlining import Inliner
from builder.exports.networks import Network
from builder.exports.pictures import Grade
from player.document import Document
from player.page.assembly import assemble, inert_json


class Packing:
    def __init__(
        self, document: Document, network: Network, slot: tuple[int, int] | None, stem: str
    ) -> None:
        self.network, self.slot = network, slot
        self.document = ad_document.for_ad(document, network)
        if slot and document["background_portrait"] and document["background_landscape"]:
            unseen = "background_portrait" if slot[0] > slot[1] else "background_landscape"
            self.document[unseen] = None  # type: ignore[literal-required]
        self.time_line = ad_document.time_line(document)
        self.page = network.page.format(name=stem)
        self.name = f"{stem}.zip" if network.is_zip else self.page
        self.click_tag = ad_document.link_of(document) if network.has_click_tag else ""

    @cached_property
    def links(self) -> list[str]:
        """Lists the CTA's addresses, escaped as they are in the page."""
        links = [self.click_tag, *(str(self.document.get(name)) for name in ad_document.LINKS)]
        spelled = (inert_json(link)[1:-1] for link in links if "://" in link)
        return [disguise(link, JSON, [link]) for link in spelled]

    def pack(self, grade: Grade) -> tuple[bytes, Counter[str]]:
        """Gives the package's bytes, and the weight that each of the game's files adds to it."""
        inliner = Inliner(self.document, grade, self.slot)
        html = self._html(inliner).encode()
        others = {name: text.encode() for name, text in self.network.files.items()}
        return zipped({self.page: html} | others) if self.network.is_zip else html, inliner.weights

    def _html(self, inliner: Inliner) -> str:
        network, document = self.network, self.document
        parts, config = ["ad", *ad_layers.parts_for(document), f"ad_{network.adapter}"], {}
        if self.time_line:
            parts, config = ["ad_time", *parts], {"time_line": self.time_line}
        game = assemble(document, parts, config, inliner)
        size = {"ad.size": "width={},height={}".format(*self.slot)} if self.slot else {}
        context = {
            "network": network,
            "metas": network.metas | size,
            "click_tag": self.click_tag and self._json(inert_json(self.click_tag)),
            "document": {**document, "name": _text(document["name"])},
            "game": game._replace(
                markup=disguise(game.markup, HTML),
                config=self._json(game.config),
                style=disguise(game.style, CSS),
                no_script=_text(game.no_script),
            ),
        }
        return render_to_string("exports/ad.html", context)

    def _json(self, text: str) -> str:
        return disguise(text, JSON, self.links)


def _text(text: str) -> str:
    return mark_safe(disguise(escape(text), HTML))
