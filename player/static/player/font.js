"use strict";parts.push((e,t)=>document.fonts.addEventListener("loadingdone",t.fit));
