import { adapter } from "../ads/adapter";

declare const window: { ScPlayableAd?: { onCTAClick(): void } };

adapter(() => {
  if (window.ScPlayableAd) window.ScPlayableAd.onCTAClick();
});
