window.ScPlayableAd = { onCTAClick: host.exit("ScPlayableAd.onCTAClick") };
