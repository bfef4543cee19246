"use strict";(()=>{var e;e=()=>window.open(clickTag,"_blank"),parts.push((t,n)=>{t.on("cta",()=>e())})})();
