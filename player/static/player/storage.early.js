"use strict";(()=>{var r=e=>`pairplay:${e.game}:`;earlyParts.push(({l:e,root:o})=>{try{if(!Object.keys(localStorage).some(t=>t.startsWith(r(e))))return}catch(t){}delete o.dataset.scene});})();
