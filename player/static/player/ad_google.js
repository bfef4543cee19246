"use strict";(()=>{var e;e=()=>{window.ExitApi&&window.ExitApi.exit()},parts.push((t,n)=>{t.on("cta",()=>e())})})();
