"use strict";(()=>{var e;e=()=>{window.ScPlayableAd&&window.ScPlayableAd.onCTAClick()},parts.push((t,n)=>{t.on("cta",()=>e())})})();
