// Stands in for playable-sdk.js. Only some versions have the global call.
host.require(!host.scene, "the SDK goes before the game's script");
window.playableSDK = { openAppStore: host.exit("playableSDK.openAppStore") };
if (!host.options.sdkOnly) window.openAppStore = host.exit("openAppStore");
