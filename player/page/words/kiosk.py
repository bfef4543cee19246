from player.page.words.word import Word

_WORDS = {
    "start": ("Tap to play", "button that invites a visitor"),
    "finish": ("Finish", "button that ends a visit"),
    "idle": ("Are you still there?", "warning before it resets"),
    "stay": ("Keep playing", "button that stops the reset"),
    "scan": ("Scan this with your phone", "above a QR code"),
    "close": ("Close", "button that closes a QR code"),
    "saved": ("Saved on this device. It will be sent later.", "when details wait for a connection"),
    "no_copy": ("This browser cannot keep an offline copy.", "when it needs a connection"),
}
WORDS = {
    f"kiosk_{key}": Word(default, f"Kiosk: {label}", "kiosk")
    for key, (default, label) in _WORDS.items()
}
