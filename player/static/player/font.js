"use strict";(()=>{parts.push((t,n)=>document.fonts.addEventListener("loadingdone",n.fit));})();
