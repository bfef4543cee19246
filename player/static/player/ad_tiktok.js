"use strict";(()=>{var e;e=()=>{window.openAppStore?window.openAppStore():window.playableSDK&&window.playableSDK.openAppStore()},parts.push((t,n)=>{t.on("cta",()=>e())})})();
