// Meta's, which Moloco also offers.
window.FbPlayableAd = { onCTAClick: host.exit("FbPlayableAd.onCTAClick") };
