"use strict";(()=>{var e;e=()=>{window.FbPlayableAd&&window.FbPlayableAd.onCTAClick()},parts.push((t,n)=>{t.on("cta",()=>e())})})();
