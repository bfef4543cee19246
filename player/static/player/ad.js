"use strict";(()=>{parts.push(i=>{function e(){innerWidth&&innerHeight?dispatchEvent(new Event("resize")):setTimeout(e,100)}window.ResizeObserver||i.on("ready",e)});})();
