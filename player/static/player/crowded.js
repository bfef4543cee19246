"use strict";(()=>{parts.push((l,{hud:e})=>{l.on("deal",()=>e.classList.toggle("crowded",e.querySelectorAll(".counter").length>2))});})();
